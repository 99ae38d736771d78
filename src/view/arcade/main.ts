// The arcade page: one more host of the two elements, and itself a program on the same runtime.

import { render } from "lit";
import { run } from "../../effects/runtime.js";
import { browserStorage } from "../../effects/storage.js";
import "../index.js";
import { today } from "../../effects/arcade/calendar.js";
import { performer } from "../../effects/arcade/commands.js";
import { pageStorage } from "../../effects/arcade/memory.js";
import { hasShareSheet } from "../../effects/arcade/sending.js";
import { subscriptions } from "../../effects/arcade/subscriptions.js";
import { homeOf } from "../../core/arcade/address.js";
import { arcade } from "../../core/arcade/program.js";
import { page, titleOf } from "./page.js";

const memory = pageStorage(
  browserStorage(() => localStorage),
  Date.now,
);
memory.gather();

const program = arcade({
  home: homeOf(location.href),
  isPhone: matchMedia("(width < 600px), (pointer: coarse) and (height < 600px)").matches,
  hasShareSheet: hasShareSheet(),
  today: today(),
});

const { model$, send, connect } = run(program, performer(memory));

model$.subscribe((model) => {
  render(page(model, send), document.body);
  const title = titleOf(model);
  if (document.title !== title) document.title = title;
});

connect(subscriptions(memory, () => import("../time-travel/element.js")));
const guest = typeof history.state === "string" ? history.state : undefined;
send({ type: "started", href: location.href, memory: memory.recall(), guest });

if (import.meta.env.PROD && "serviceWorker" in navigator) {
  // Where the browser refuses a worker, the page still works while it is online.
  navigator.serviceWorker.register("sw.js").catch(() => undefined);
}
