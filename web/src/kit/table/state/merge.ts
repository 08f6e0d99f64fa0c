import type { FrameView, View } from "../../../api/types";

/** Joins a view that holds only the tail of the log and the chat, and perhaps no rules, pieces or faces, to the one before it. */
export function mergeView(known: View, news: FrameView): View {
  const firstMessage = news.chat[0]?.n ?? Number.POSITIVE_INFINITY;
  return {
    ...news,
    rules: known.rules,
    pieces: known.pieces,
    faces: known.faces,
    log: known.log.slice(0, news.log_from).concat(news.log),
    log_from: 0,
    chat: known.chat.filter((message) => message.n < firstMessage).concat(news.chat),
  };
}
