// The border between a socket and its room. All that comes in is limited and decoded here.

import { createHash } from "node:crypto";
import { flatMap, isLeft, right } from "fp-ts/Either";
import type { Socket } from "socket.io";
import { decode } from "../../../core/game/codec.js";
import { refuse, type Problem, type Result } from "../../../core/game/problem.js";
import { joinCodec, PROTOCOL_VERSION, requestCodec } from "../../../core/rooms/protocol.js";
import { packReport, type Join, type Report } from "../../../core/rooms/protocol.js";
import type { Host } from "./host.js";
import { MAX_MESSAGES_PER_WINDOW, RATE_WINDOW_MS } from "./limits.js";
import { socketRoomOf } from "./peers.js";

/** It counts packets of every kind, from before the connection has said who it is. */
export const limitRate = (connection: Socket["conn"]): void => {
  let [since, count] = [performance.now(), 0];
  connection.on("packet", () => {
    const now = performance.now();
    if (now - since > RATE_WINDOW_MS) [since, count] = [now, 0];
    if (++count > MAX_MESSAGES_PER_WINDOW) connection.close(true);
  });
};

const OTHER_RELEASE = refuse(
  "wrong-version",
  "This page and the room's server have different releases of the kit; try reloading the page.",
);

const decodeJoin = (auth: Readonly<Record<string, unknown>>): Result<Join> =>
  flatMap(auth.protocol === PROTOCOL_VERSION ? right(auth) : OTHER_RELEASE, () =>
    decode(joinCodec, "join", auth),
  );

export const serveSocket = (socket: Socket, host: Host): void => {
  const send = (report: Report): void => void socket.emit(...packReport(report));
  const disconnect = (problem?: Problem): void => {
    if (problem) send({ type: "closed", problem });
    socket.conn.close();
  };
  const join = decodeJoin(socket.handshake.auth);
  // The adapter sends a socket's handshake to the other processes, and the token should go nowhere.
  socket.handshake.auth = {};
  if (isLeft(join)) return disconnect(join.left);

  const { code, token, window, name, wantsSeat } = join.right;
  const browser = createHash("sha256").update(`${code} ${token}`).digest("base64url");
  const visitor = { browser, window, name, wantsSeat };
  socket.data = visitor;
  void socket.join(socketRoomOf(code));
  const attendance = host.join({ visitor, send, disconnect }, join.right);
  socket.onAny((_: unknown, value: unknown) => {
    const request = decode(requestCodec, "message", value);
    if (isLeft(request)) send({ type: "refused", problem: request.left, at: null });
    else attendance.request(request.right);
  });
  socket.once("disconnect", () => {
    attendance.leave();
    // Otherwise one connection could make room after room, unseen by a proxy that counts connections.
    socket.conn.close();
  });
};
