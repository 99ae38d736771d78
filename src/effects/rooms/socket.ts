// The browser's connection to a room. Socket.IO notices when it is lost, and keeps trying to make it again.

import { isRight } from "fp-ts/Either";
import { Observable } from "rxjs";
import { io } from "socket.io-client";
import { grouped, type Problem } from "../../core/game/problem.js";
import type { Msg } from "../../core/rooms/model.js";
import { MAX_MESSAGE_BYTES, PROTOCOL_VERSION, unpackReport } from "../../core/rooms/protocol.js";
import { refusalOf } from "../../core/rooms/protocol.js";
import type { Join, Report, Request } from "../../core/rooms/protocol.js";

const NOT_UNDERSTOOD: Problem = {
  code: "newer-version",
  message: "The room's server sent something that this page cannot read; try reloading the page.",
};

const TOO_LARGE: Problem = {
  code: "too-large",
  message: `That is too large to send to a room, whose limit is ${grouped(MAX_MESSAGE_BYTES)} bytes.`,
};

/** The server would hang up without a word, and the message would be sent again on each new connection. */
const isTooLarge = (message: object): boolean =>
  new Blob([JSON.stringify(message)]).size > MAX_MESSAGE_BYTES;

export const openSocket = (
  url: string,
  join: Omit<Join, "code">,
  requests$: Observable<Request>,
): Observable<Msg> =>
  new Observable((subscriber) => {
    const report = (value: Report): void => subscriber.next({ type: "reported", report: value });
    const { origin, pathname } = new URL(url);
    const code = pathname.slice(pathname.lastIndexOf("/") + 1);
    const socket = io(origin, {
      // A proxy may serve the rooms under a path.
      path: `${pathname.slice(0, -code.length).replace(/\/+$/, "")}/socket.io/`,
      // Polling would need each browser to be routed to the same process every time.
      transports: ["websocket"],
      forceNew: true,
      reconnectionDelay: 500,
      reconnectionDelayMax: 3000,
      auth: (send) => {
        const hello = { ...join, code, protocol: PROTOCOL_VERSION };
        if (isTooLarge(hello)) report({ type: "closed", problem: TOO_LARGE });
        else send(hello);
      },
    });
    socket.onAny((...message: unknown[]) => {
      const decoded = unpackReport(message);
      report(isRight(decoded) ? decoded.right : { type: "closed", problem: NOT_UNDERSTOOD });
    });
    for (const name of ["disconnect", "connect_error"])
      socket.on(name, () => subscriber.next({ type: "disconnected" }));
    subscriber.add(() => socket.disconnect());
    return requests$.subscribe((request) => {
      if (isTooLarge(request)) report(refusalOf(request, TOO_LARGE));
      else socket.send(request);
    });
  });
