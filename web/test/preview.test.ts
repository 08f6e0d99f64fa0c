import { afterAll, beforeAll, expect, test } from "vitest";
import type { Option, Ticket, View } from "../src/api/types";
import { standardPieces } from "../src/kit/board/pieceSet";
import type { Colour } from "../src/kit/board/position";
import { frameAt, preview } from "../src/kit/table/state/history";
import { eventText } from "../src/kit/table/words/events";
import { Server } from "./harness";

const server = new Server();
beforeAll(() => server.start());
afterAll(() => server.remove());

async function call<Reply>(path: string, token = "", body?: object): Promise<Reply> {
  const headers = { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) };
  const reply = await fetch(`${server.url}/api/v1${path}`, {
    method: body ? "POST" : "GET",
    headers,
    body: JSON.stringify(body),
  });
  expect(reply.status).toBe(200);
  return reply.json();
}

/** What makes a change to the board unlike a plain move. */
const shape = (option: Option) =>
  [
    option.kind,
    !!option.castle,
    option.swap,
    option.carry,
    option.promotion,
    option.captured?.length,
    option.earned?.[0]?.rank,
  ].join();

const anyPiece = { cost: 9, moves: "PNBRQK", promote: true, actions: 1 };
const open = "r3k2r/pP1q1pp1/2n5/3pP3/1b3B2/2N5/PpPQ1PPP/R3K2R w KQkq d6 0 1";

test.for([
  ["ranks", { base: "advanced", chess: { start: open }, advanced: { declare: true } }],
  ["Chess960", { base: "advanced", chess: { start: "chess960" } }],
  [
    "ranks, suits and stacks",
    {
      base: "advanced-deck",
      chess: { start: open },
      deck: { suits: true, stacking: true, hand_size: 3, starting_deck: { joker: 9 }, cards: { joker: anyPiece } },
    },
  ],
] as const)("with %s, the board shown before the server answers is the one that it answers with", async ([, rules]) => {
  const { id, token } = await call<Ticket>("/games", "", { rules, opponent: "here" });
  const tried = new Map<string, number>();
  const times = (option: Option) => tried.get(shape(option)) ?? 0;
  let view = await call<View>(`/games/${id}`, token);
  for (let step = 0; step < 120 && view.status !== "over"; step++) {
    // The kind of action that has been tried least, so that the rare ones come up.
    const changes = view.options.filter((option) => option.to);
    const candidates = changes.length > 0 ? changes : view.options.slice(-1);
    const least = candidates.filter((option) => times(option) === Math.min(...candidates.map(times)));
    const option = least[(step * 7) % least.length] as Option;
    tried.set(shape(option), times(option) + 1);

    const index = view.log.length;
    const shown = preview(standardPieces, frameAt(view, index), option, view.seat as Colour).board;
    const context = `${option.action} on ${view.board}`;
    view = await call<View>(`/games/${id}/actions`, token, { seq: view.seq, action: option.action });
    if (option.kind !== "veterans") expect(shown, context).toBe(view.board);
    expect(eventText(view, index), context).toMatch(/^(?!.*undefined)(White|Black) \w+s .+\.$/);
  }
});
