// The arcade page: one more host of the two elements, and itself a program on the same runtime.

import { render } from "lit";
import { run } from "../../effects/runtime.js";
import "../index.js";
import { performer } from "./effects/commands.js";
import { keeper } from "./effects/memory.js";
import { subscriptions, today } from "./effects/subscriptions.js";
import { homeOf } from "./program/address.js";
import { arcade } from "./program/update.js";
import { page, titleOf } from "./views/page.js";

const memory = keeper(() => localStorage);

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

connect(subscriptions(memory));
send({ type: "started", href: location.href, memory: memory.recall() });

if (import.meta.env.PROD && "serviceWorker" in navigator) {
  // Where the browser refuses a worker, the page still works while it is online.
  navigator.serviceWorker.register("sw.js").catch(() => undefined);
}
