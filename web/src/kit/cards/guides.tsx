import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import type { CardFace, PieceLook, RuleSet } from "../../api/types";
import { WithPieces } from "../board/pieceSet";

/** A rule set with what the server says of its pieces and cards. A view, a sheet and a rulebook all have this shape. */
export interface Guides {
  rules?: RuleSet | undefined;
  pieces?: readonly PieceLook[] | undefined;
  faces?: readonly CardFace[] | undefined;
}

export const faceOf = ({ faces }: Guides, name: string | undefined) => faces?.find((face) => face.name === name);

const Context = createContext<Guides>({});

export const useGuides = () => useContext(Context);

/** Draws all that is inside it with a rule set's pieces, and words its cards as the server does. */
export function WithGuides({ of, children }: { of: Guides; children: ComponentChildren }) {
  return (
    <Context.Provider value={of}>
      <WithPieces pieces={of.pieces}>{children}</WithPieces>
    </Context.Provider>
  );
}
