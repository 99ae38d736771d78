import { parse, walk, type CssNode } from "css-tree";
import postcss, { type Declaration } from "postcss";
import { lookUp, type Use } from "./support.js";

const pathsUnder = (path: string): string[] =>
  Object.keys(lookUp(path))
    .filter((key) => key !== "__compat")
    .flatMap((key) => [`${path}.${key}`, ...pathsUnder(`${path}.${key}`)]);

/** The data files a function under the type that it gives, and at no fixed depth. */
const TYPES = pathsUnder("css.types").sort((a, b) => a.split(".").length - b.split(".").length);

const QUERIES = {
  style: "style_queries_for_custom_properties",
  "scroll-state": "scroll-state_queries",
};

const known = (...features: string[]): string[] => features.filter(lookUp);

const functionFeatures = (name: string, property: string, first?: CssNode): string[] => {
  const feature = TYPES.find((path) => path.endsWith(`.${name}`));
  if (!feature) return known(`css.properties.${property}.${name}`);
  return first?.name === "from" ? [feature, `${feature}.relative_syntax`] : [feature];
};

const featuresOf = (node: CssNode, property: string): string[] => {
  switch (node.type) {
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      // An engine's own pseudo-element is written for that engine alone.
      if (node.name.startsWith("-")) return [];
      return [
        `css.selectors.${node.name === "host" && node.children ? "hostfunction" : node.name}`,
      ];
    case "Function":
      return functionFeatures(node.name, property, node.children.first);
    case "Identifier":
      return known(
        `css.properties.${property}.${node.name}`,
        `css.types.global_keywords.${node.name}`,
      );
    case "Dimension":
      return known(`css.types.length.${node.unit}`);
    case "Feature":
      return known(`css.at-rules.${node.kind}.${node.name}`);
    case "FeatureFunction":
      return [`css.at-rules.container.${QUERIES[node.feature]}`];
    default:
      return [];
  }
};

const featuresIn = (text: string, options: object, property = ""): string[] => {
  const found: string[] = [];
  walk(parse(text, options), (node) => void found.push(...featuresOf(node, property)));
  return found;
};

const PREFIX = /^-(webkit|moz)-/;

const prefixesOf = ({ parent, prop }: Declaration): string[] =>
  ["-webkit-", "-moz-"].filter((prefix) => parent.some((other) => other.prop === prefix + prop));

/** The features that a style sheet uses, but for those inside `@supports`. */
export const cssUses = (source: string, place: string): Use[] => {
  const sheet = postcss.parse(source);
  const uses: Use[] = [];
  const add = (features: string[], prefixes?: string[]) =>
    uses.push(...features.map((feature) => ({ feature, place, prefixes })));
  sheet.walkAtRules("supports", (rule) => void rule.remove());
  sheet.walkAtRules(({ name, params }) => {
    const prelude = featuresIn(params, { context: "atrulePrelude", atrule: name });
    add([`css.at-rules.${name}`, ...prelude]);
  });
  sheet.walkRules(({ selector, parent }) => {
    if (parent.name !== "keyframes") add(featuresIn(selector, { context: "selectorList" }));
  });
  sheet.walkDecls((declaration) => {
    const { prop, value, parent } = declaration;
    if (PREFIX.test(prop)) return;
    const [descriptor = `css.properties.${prop}`] = known(`css.at-rules.${parent.name}.${prop}`);
    if (!prop.startsWith("--")) add([descriptor], prefixesOf(declaration));
    add(featuresIn(value, { context: "value", parseCustomProperty: true }, prop));
  });
  return uses;
};
