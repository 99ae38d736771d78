// Browsers as a room server sees them: a socket each, with no element behind it.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { io } from "socket.io-client";
import { expect, onTestFinished } from "vitest";
import { PROTOCOL_VERSION } from "../../src/core/rooms/protocol.js";

export const temporaryFolder = (): string => {
  const folder = mkdtempSync(join(tmpdir(), "rewind-arcade-rooms-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
};

let clientCount = 0;

/** It connects once, and does not try again. */
export const roomClient = (url: string, { origin = "http://localhost:5173", ...fields } = {}) => {
  const token = String(++clientCount).padEnd(32, "x");
  const auth = {
    ...{ protocol: PROTOCOL_VERSION, code: "abc", token, window: 0, name: "", wantsSeat: true },
    ...{ game: "four", version: 1, options: {}, seats: [], ...fields },
  };
  const extraHeaders = origin ? { origin } : {};
  const socket = io(url, {
    transports: ["websocket"],
    forceNew: true,
    reconnection: false,
    auth,
    extraHeaders,
  });
  onTestFinished(() => void socket.disconnect());
  const reports = [];
  socket.onAny((...report) => reports.push(report));
  for (const name of ["connect_error", "disconnect"]) socket.on(name, () => reports.push(["gone"]));
  const all = (type) => reports.filter(([name]) => name === type).map(([, ...rest]) => rest);
  /** The fields of the report of this type that comes at this place. */
  const heard = async (type, place = 0) => {
    await expect.poll(() => all(type)[place], { interval: 2 }).toBeDefined();
    return all(type)[place];
  };
  const play = async (at, ...events) => {
    const [{ id }] = await heard("game");
    socket.send({ type: "play", gameId: id, at, events });
  };
  return { socket, token: auth.token, reports, all, heard, play };
};
