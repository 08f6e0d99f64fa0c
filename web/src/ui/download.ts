/** Hands the browser a file to save. */
export function saveFile(name: string, content: Blob): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(content);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function savePgn(name: string, text: string): void {
  saveFile(`${name}.pgn`, new Blob([text], { type: "application/x-chess-pgn" }));
}
