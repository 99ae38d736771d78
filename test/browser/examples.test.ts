import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { boxes } from "../../examples/boxes/rules.js";
import { bricks, HEIGHT, PADDLE } from "../../examples/bricks/rules.js";
import { four } from "../../examples/four/rules.js";
import { packLink as pack } from "../../src/effects/arcade/links.js";
import { fingerOn, pointOf } from "./support/action.js";
import { phone, standing, useArcade } from "./support/arcade.js";
import { expectAccessible } from "./support/axe.js";
import { gameOn } from "./support/game.js";

const arcade = useArcade();

/** A game on the arcade page, on a phone. A breach of the page's policy would show in the console. */
const onPhone = async (address: string, beforeLoad?: (page: Page) => Promise<unknown>) => {
  const page = await arcade.blank({ ...phone(390, 664), reducedMotion: "reduce" });
  await page.route(/\?game=/, async (route) => {
    const headers = {
      "Content-Type": "text/html",
      "Content-Security-Policy": "default-src 'self'",
    };
    await route.fulfill({ response: await route.fetch(), headers });
  });
  await beforeLoad?.(page);
  await arcade.visit(page, address);
  const game = gameOn(page, "#game");
  await game.call("focus");
  return { page, game };
};

const expectInView = async (game: ReturnType<typeof gameOn>) => {
  const { y, height } = (await game.element.boundingBox())!;
  expect([y >= 0, y + height <= 664], "the whole game is in view").toEqual([true, true]);
};

/** A game with a fixed deal, and a clock that stands still. */
const open = async (name: string) => {
  const { page, game } = await onPhone(`?game=${name}`);
  await game.set({ seed: "example", clock: "manual" });
  expect((await game.recording()).seed).toBe("example");
  await expectInView(game);

  const swipe = async (right: number, down: number) => {
    const board = (await game.part("board").boundingBox())!;
    const from = { x: board.x + board.width / 2, y: board.y + board.height / 2 };
    const to = { x: from.x + right, y: from.y + down };
    const touch = await page.context().newCDPSession(page);
    await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [from] });
    await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [to] });
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  };
  const moves = async () =>
    (await game.recording()).events.flatMap(({ type, to, times = 1 }) =>
      Array(times).fill(to ?? type),
    );
  return { page, game, swipe, moves };
};

test("Merge plays by keys and by swipes", async () => {
  const { page, game, swipe, moves } = await open("merge");
  await page.keyboard.press("ArrowLeft");
  await swipe(60, 0);
  await expect.poll(moves).toEqual(["left", "right"]);
  expect(await game.element.locator(".spoken[role=status]").textContent()).toMatch(
    /^\s*Row 1: .*Row 4: /,
  );
  await game.press("Hint");
  await expect.poll(() => game.part("advice").innerText()).toMatch(/^Hint: Slide \w+$/);
  await expectAccessible(page);
});

test("Blocks plays by keys, by buttons and by swipes", async () => {
  const { page, game, swipe, moves } = await open("blocks");
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(600_000);
  await page.keyboard.down("ArrowLeft");
  // A second keydown with no keyup is the system's repeat.
  for (const key of ["Space", "Space"]) await page.keyboard.down(key);
  await page.clock.runFor(250);
  await game.button("Right").tap();
  await expect.poll(moves).toEqual(["left", "drop", "left", "right"]);
  await swipe(0, 60);
  await expect.poll(moves).toEqual(["left", "drop", "left", "right", "drop"]);
  await page.clock.resume();
  await expectAccessible(page);
});

test.for([
  ["merge", ["left", "up", "right", "down"].map((to) => ({ type: "slide", to }))],
  ["blocks", [{ type: "drop" }]],
])("%s can be raced", async ([name, moves]) => {
  const { game } = await open(name);
  const playOut = () =>
    game.element.evaluate((element, events) => {
      for (let count = 0; element.status === "playing"; count++)
        element.dispatch(events[count % events.length]);
    }, moves);
  await game.call("restart");
  await playOut();
  await game.press("Race this run");
  expect(await game.part("lead").innerText()).toBe("Level with the ghost");
  expect(await game.said()).toBe("Restarted.");
  await playOut();
  expect(await game.part("outcome").innerText()).toContain("A dead heat");
});

test("Blocks draws the ghost's well where its run has got to", async () => {
  const { game } = await open("blocks");
  await game.element.evaluate((element) => {
    while (element.status === "playing")
      for (const type of ["tick", "drop"]) element.dispatch({ type });
  });
  await game.press("Race this run");
  const squares = () => game.element.locator(".ghost rect:not(.well):visible").count();
  await expect.poll(squares).toBe(4);
  await game.call("dispatch", { type: "tick", times: 3 });
  expect(await squares()).toBeGreaterThan(8);
});

test("Bricks draws the ghost's paddle where its run has got to", async () => {
  const { game } = await open("bricks");
  await game.element.evaluate((element) => {
    const round = [{ type: "aim", x: 0 }, { type: "serve" }, { type: "tick", times: 50 }];
    while (element.status === "playing") round.forEach((event) => element.dispatch(event));
  });
  await game.press("Race this run");
  await game.part("lead").waitFor();
  await game.call("dispatch", { type: "serve" });
  await game.call("dispatch", { type: "tick", times: 40 });
  const isInked = (across: number) =>
    game.element.locator("canvas").evaluate(
      (canvas, [x, y]) => {
        const pen = new OffscreenCanvas(1, 1).getContext("2d");
        pen.drawImage(canvas, -Math.round(x * canvas.width), -Math.round(y * canvas.height));
        return pen.getImageData(0, 0, 1, 1).data[3] > 0;
      },
      [across, (PADDLE.y + 5) / HEIGHT],
    );
  await expect.poll(() => Promise.all([0.1, 0.9].map(isInked))).toEqual([true, false]);
});

test.for([
  ["blocks", "ArrowLeft"],
  ["bricks", "ArrowUp"],
  ["boxes", "ArrowLeft ArrowRight ArrowUp ArrowDown"],
])("a link to watch %s shows no pad", async ([name, keys]) => {
  const { page, game } = await onPhone(`?game=${name}`);
  const pad = game.element.locator(".panel > div");
  await pad.waitFor();
  for (const key of keys.split(" ")) await page.keyboard.press(key);
  await arcade.visit(page, `?to=watch#${await pack(await game.recording())}`);
  await game.part("board").waitFor();
  expect([await game.get("readonly"), await pad.isVisible()]).toEqual([true, false]);
});

test("a game of chance offers no race against its solver, which has no run", async () => {
  const { game } = await open("merge");
  await game.element.evaluate((element) => {
    for (let count = 0; element.status === "playing"; count++)
      element.dispatch({ type: "slide", to: ["left", "up", "right", "down"][count % 4] });
  });
  await game.button("Menu").click();
  await game.button("Race this run").waitFor();
  await game.button("Race the solver").waitFor({ state: "hidden" });
});

test("Boxes is solved with its pad at par, and leads on to the next room", async () => {
  const { page, game } = await onPhone("?game=boxes");
  await expectInView(game);
  await expectAccessible(page);
  await game.press("Hint");
  await expect.poll(async () => (await game.recording()).assisted).toBe(true);
  await game.press("Restart");
  const { setup } = await game.recording();
  for (let state = boxes.init(setup); boxes.snapshot(state).status === "playing";) {
    const step = boxes.bestMove(state)!;
    await game.element.getByRole("button", { name: new RegExp(step.to, "i") }).tap();
    state = boxes.update(state, step);
  }
  await game.element.getByRole("img", { name: "3 of 3 stars" }).waitFor();
  expect(await game.part("advice").innerText()).toBe(`Par ${await game.get("eventCount")}`);
  await page.getByRole("link", { name: /^Next: / }).waitFor();
});

const column = (game: ReturnType<typeof gameOn>, number: number) =>
  game.element.getByRole("button", { name: `Column ${number}:` });

test("the computer answers in Four, is undone with the player's move, and says when it has won", async () => {
  const { page, game } = await onPhone("?game=four&preset=normal");
  await expectInView(game);
  await expectAccessible(page);
  const count = () => game.get("eventCount");
  const drop = async (number: number) => {
    const before = await count();
    await column(game, number).tap();
    await expect.poll(count).toBe(before + 2);
  };
  await drop(4);
  await game.press("Undo");
  expect(await count()).toBe(0);
  // To fill the columns in order loses to any opponent that takes its wins and blocks.
  while ((await game.status()) === "playing") {
    const { cells } = await game.snapshot();
    await drop(Math.floor(cells.indexOf(null) / 6) + 1);
  }
  expect(await game.part("outcome").innerText()).toBe("The computer wins");
  expect(await game.element.locator(".result").getAttribute("data-won")).toBeNull();
  const recording = await game.recording();
  expect([recording.opponent, four.replay(recording).status]).toEqual(["normal", "lost"]);
  expect(await standing(page)()).not.toMatch(/won/i);
});

test("Undo is dimmed while only the computer has moved", async () => {
  const { game } = await onPhone("?game=four&preset=easy");
  await game.set({ seats: "easy human" });
  await game.call("restart");
  await expect.poll(() => game.get("eventCount")).toBe(1);
  expect(await game.button("Undo").isDisabled()).toBe(true);
  await column(game, 4).tap();
  expect(await game.button("Undo").isDisabled()).toBe(false);
});

test("two people share Four, and the ending names the one who won", async () => {
  const { game } = await onPhone("?game=four&preset=friend");
  for (const number of [1, 2, 1, 2, 1, 2, 7, 2]) await column(game, number).tap();
  expect(await game.part("outcome").innerText()).toBe("Yellow wins!");
  expect(await game.element.locator(".result").getAttribute("data-won")).toBe("");
});

test("Bricks is played to its end by keys, a mouse and touch, is rewound, and satisfies a judge", async () => {
  const { page, game } = await onPhone("?game=bricks", (blank) => blank.clock.install({ time: 0 }));
  await game.set({ seed: "example" });
  await expectInView(game);
  await expectAccessible(page);
  await page.clock.pauseAt(600_000);
  const at = (across: number) => pointOf(game.element.locator("canvas"), across, 0.9);
  const paddle = async () => (await game.snapshot()).paddle;
  const loseBall = async () => {
    const { lives } = await game.snapshot();
    while ((await game.snapshot()).lives === lives) await page.clock.runFor(500);
  };

  await page.keyboard.press("ArrowUp");
  await page.clock.runFor(900);
  await page.keyboard.down("ArrowRight");
  await page.clock.runFor(1900);
  await page.keyboard.press("b");
  await page.keyboard.up("ArrowRight");
  await page.clock.runFor(1000);
  const rewound = await game.snapshot();
  expect(rewound).toMatchObject({ right: true, lives: 3 });
  expect(rewound.paddle).toBeLessThan(350);
  await page.clock.runFor(1500);
  expect(await game.snapshot()).toMatchObject({ right: false, paddle: rewound.paddle });
  await loseBall();

  const left = await at(0.1);
  await page.mouse.click(left.x, left.y);
  await loseBall();
  expect(await paddle()).toBe(40);

  const finger = await fingerOn(page);
  await finger.down(await at(0.5));
  await finger.move(await at(0.9));
  await finger.up();
  await loseBall();
  expect([await paddle(), await game.status()]).toEqual([360, "lost"]);

  expect(bricks.judge(JSON.stringify(await game.recording()), { seed: "example" })).toMatchObject({
    right: { snapshot: await game.snapshot(), assisted: true },
  });
});

test("in Bricks, a finger that lifts after a miss serves nothing, so Rewind saves the ball", async () => {
  const { page, game } = await onPhone("?game=bricks", (blank) => blank.clock.install({ time: 0 }));
  await game.set({ seed: "example" });
  await page.clock.pauseAt(600_000);
  const canvas = game.element.locator("canvas");
  await canvas.tap();
  const finger = await fingerOn(page);
  await finger.down(await pointOf(canvas, 0.1, 0.9));
  while ((await game.snapshot()).lives === 3) await page.clock.runFor(200);
  await finger.up();
  await page.clock.runFor(400);
  expect(await game.snapshot()).toMatchObject({ lives: 2, ball: { speed: 0 } });
  await game.button("Rewind").tap();
  await page.clock.runFor(1000);
  expect(await game.snapshot()).toMatchObject({ lives: 3 });
});

test("Boxes opens a file of several levels, and plays them in turn or by choice", async () => {
  const { page, game } = await onPhone("?game=boxes&preset=custom");
  const hall = (inside: string) =>
    ["", inside, ""].map((row) => `#${row.padEnd(inside.length, "#")}#`);
  const file = [
    "; <b>One</b>",
    ...hall("@$."),
    "",
    "; Two",
    ...hall("@$$."),
    "",
    "; Three",
    ...hall(".$@"),
  ];
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), game.press("Open")]);
  await chooser.setFiles({
    name: "halls.xsb",
    mimeType: "",
    buffer: Buffer.from(file.join("\r\n")),
  });
  const middleRow = async () => (await game.recording()).setup.plan.split("/")[1];
  await expect.poll(middleRow).toBe("#@$.#");
  const levels = game.element.getByRole("combobox", { name: "Levels" });
  expect(await levels.locator("option").allTextContents()).toEqual(["<b>One</b>", "Two", "Three"]);
  await expectAccessible(page);

  await game.button("Step right").click();
  await game.press("Next level");
  await expect.poll(game.said).toContain('Level "Two" has 2 boxes but 1 goal.');
  await levels.selectOption("Three");
  await game.press("Play");
  await expect.poll(middleRow).toBe("#.$@#");
  await page.keyboard.press("ArrowLeft");
  await expect.poll(game.status).toBe("won");
});

test("Boxes says when a box is stuck, and goes back to before that push", async () => {
  const { page, game } = await onPhone("?game=boxes&preset=doorstep");
  for (const way of ["Right", "Up", "Right", "Down", "Right"])
    await page.keyboard.press(`Arrow${way}`);
  await game.press("Hint");
  await expect.poll(() => game.part("advice").innerText()).toContain("can no longer be won");
  await game.press("Back 2 moves");
  expect(await game.get("cursor")).toBe(3);
});
