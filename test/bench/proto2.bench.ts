import { readFileSync } from "node:fs";
import { levelsIn, parseLevel } from "../../examples/boxes/files.js";
import { boxes } from "../../examples/boxes/rules.js";
import { GAME } from "../../src/core/game/definition.js";
const P = { steps: 300000, pre: 700000, mode: "a", ...JSON.parse(process.argv[2] ?? "{}") };
const d = boxes[GAME].definition;
const hard = [
  93, 98, 99, 105, 108, 109, 111, 112, 113, 114, 117, 122, 123, 133, 134, 137, 138, 139, 140, 143,
  144, 146, 150, 153, 145, 126, 97, 78,
];
const L = levelsIn(readFileSync("/work/shared/cases/microban.xsb", "utf8"));
class Heap {
  a = [];
  push(x) {
    const a = this.a;
    let i = a.length;
    a.push(x);
    while (i && a[(i - 1) >> 1].p > x.p) {
      a[i] = a[(i - 1) >> 1];
      i = (i - 1) >> 1;
    }
    a[i] = x;
  }
  pop() {
    const a = this.a,
      t = a[0],
      x = a.pop();
    if (a.length) {
      let i = 0;
      for (;;) {
        let c = 2 * i + 1;
        if (c >= a.length) break;
        if (c + 1 < a.length && a[c + 1].p < a[c].p) c++;
        if (a[c].p >= x.p) break;
        a[i] = a[c];
        i = c;
      }
      a[i] = x;
    }
    return t;
  }
}
const out = [];
for (const n of hard.filter((n) => ![93, 139, 144, 146, 153, 143, 140, 117, 114].includes(n))) {
  const s0 = d.init(parseLevel(L[n - 1].text).right);
  const seen = new Set();
  let steps = 0,
    win;
  const expand = (x, add) => {
    for (const e of d.moves(x.s)) {
      const s = d.update(x.s, e);
      if (s === x.s) continue;
      steps++;
      const sn = d.snapshot(s);
      const b = sn.boxes.join();
      const k = sn.porter + ":" + b;
      if (seen.has(k)) continue;
      seen.add(k);
      const y = { s, g: x.g + 1, sn, b, sc: d.score(s), par: x };
      if (sn.status === "won") win ??= y;
      add(y);
    }
  };
  let layer = [{ s: s0, g: 0, sn: d.snapshot(s0), b: "", sc: d.score(s0) }];
  while (!win && steps < P.pre && layer.length) {
    const next = [];
    for (const x of layer) expand(x, (y) => next.push(y));
    layer = next;
  }
  const cnt = new Map();
  const bump = (k) => {
    const c = cnt.get(k) ?? 0;
    cnt.set(k, c + 1);
    return c;
  };
  const feats = (y) => {
    const pre = P.part ? y.sc + "|" : "";
    const f = [
      pre + "p" + y.sn.porter,
      ...y.sn.boxes.map((b, i) => pre + (P.pos ? i : "") + "b" + b),
    ];
    if (P.whole) f.push(pre + "w" + y.b);
    return f;
  };
  const heaps = [new Heap(), new Heap()];
  let t = 0;
  const pr = new Function("y", "min", "sum", "t", "return " + P.p),
    pr2 = P.q && new Function("y", "min", "sum", "t", "return " + P.q);
  const add = (y) => {
    const cs = feats(y).map(bump);
    const min = Math.min(...cs),
      sum = cs.reduce((a, c) => a + Math.log(1 + c), 0) / cs.length;
    t++;
    heaps[0].push({ y, p: pr(y, min, sum, t) });
    if (pr2) heaps[1].push({ y, p: pr2(y, min, sum, t) });
  };
  if (P.beam) {
    while (!win && layer.length && steps < P.pre + P.steps) {
      const w = Math.ceil((P.pre + P.steps - steps) / P.beam / 2.7);
      const val = (y, f) => {
        const cs = (y.f ??= feats(y)).map((k) => cnt.get(k) ?? 0);
        return f(y, Math.min(...cs), cs.reduce((a, c) => a + Math.log(1 + c), 0) / cs.length, 0);
      };
      for (const y of layer) {
        y.a = val(y, pr);
        y.b2 = pr2 && val(y, pr2);
        if (!P.late) y.f.forEach(bump);
      }
      let pick = layer.sort((a, b) => a.a - b.a).slice(0, pr2 ? w / 2 : w);
      if (pr2)
        pick = pick.concat(
          layer
            .slice(w / 2)
            .sort((a, b) => a.b2 - b.b2)
            .slice(0, Math.ceil(w / 2)),
        );
      if (P.late) for (const y of pick) y.f.forEach(bump);
      const next = [];
      for (const x of pick) expand(x, (y) => next.push(y));
      layer = next;
    }
    layer = [];
  }
  if (!win) layer.forEach(add);
  for (let i = 0; !win && steps < P.pre + P.steps && heaps[0].a.length; i++) {
    const e = (pr2 && i % 2 && heaps[1].pop()) || heaps[0].pop();
    if (e.y.done) continue;
    e.y.done = true;
    expand(e.y, add);
  }
  if (win) out.push(`${n}:${win.g}`);
}
console.log(process.argv[2], out.length, out.join(" "));
