// The arcade page: one more host of the two elements, and itself a program on the same runtime.

import { render } from "lit";
import { run } from "../../effects/runtime.js";
import "../index.js";
import { performer } from "../../effects/arcade/commands.js";
import { pageStorage } from "../../effects/arcade/memory.js";
import { subscriptions, today } from "../../effects/arcade/subscriptions.js";
import { homeOf } from "../../core/arcade/address.js";
import { arcade } from "../../core/arcade/program.js";
import { page, titleOf } from "./page.js";

const memory = pageStorage(() => localStorage);

const program = arcade({
  home: homeOf(location.href),
  isPhone: matchMedia("(width < 600px), (pointer: coarse) and (height < 600px)").matches,
  today: today(),
});

const { model$, send, connect } = run(program, performer(memory));

model$.subscribe((model) => {
  render(page(model, send), document.body);
  const title = titleOf(model);
  if (document.title !== title) document.title = title;
});

connect(subscriptions(memory, () => import("../time-travel/element.js")));
send({ type: "started", href: location.href, memory: memory.recall() });

if (import.meta.env.PROD && "serviceWorker" in navigator) {
  // Where the browser refuses a worker, the page still works while it is online.
  navigator.serviceWorker.register("sw.js").catch(() => undefined);
}
