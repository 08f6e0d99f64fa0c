/** The pictures that a piece or a rank may name: one of the set, or one with a badge on it, such as "rook+star". */

import type { ComponentChildren } from "preact";
import type { Colour } from "./position";
import silhouetteFile from "./silhouettes.svg?url";

/** The colours of pieces.svg. */
const [light, dark] = ["#fffdf7", "#1d1712"];

const fillOf = (colour: Colour) => (colour === "white" ? light : dark);
const lineOf = (colour: Colour) => (colour === "white" ? dark : light);

const standard = (letter: string, colour: Colour, transform?: string) => (
  <use href={`#piece-${colour.charAt(0)}${letter}`} fill="none" transform={transform} />
);

const knightOutline =
  "M13.6 34h19.6C33.6 15.6 28.5 9.5 19.6 8.6L18.7 6l-3 2.6L12.4 6.4 11 12 6 22.6q0 5 4.2 4.4L18 21q0 6-4.4 13z";

/** A piece with a knight before it. The light edge keeps two black shapes apart. */
const withKnight = (letter: string, shift: number) => (colour: Colour) => (
  <>
    {standard(letter, colour, `translate(${shift} 1) scale(.9)`)}
    <g transform="translate(-2.5 10.5) scale(.74)">
      {colour === "black" && <path d={knightOutline} stroke={light} stroke-width="4" stroke-linejoin="round" />}
      {standard("n", colour)}
    </g>
  </>
);

const drawn: Record<string, (colour: Colour) => ComponentChildren> = {
  amazon: withKnight("q", 4.5),
  chancellor: withKnight("r", 8),
  cardinal: withKnight("b", 7.5),
  "royal-knight": (colour) => (
    <>
      {standard("n", colour, "translate(2 5.5) scale(.87)")}
      <g stroke={dark} stroke-width="1.3" stroke-linejoin="round" stroke-linecap="round">
        <path d="M17.5 7V1.5M15.6 3.2h3.8" />
        <path d="M12.3 13.5 10.3 6.5l4.2 2.8 3-3.3 3 3.3 4.2-2.8-2 7z" fill="#f5cd5c" />
      </g>
      <path d="M13 14.6h9" stroke={fillOf(colour)} />
    </>
  ),
  zebra: (colour) => (
    <>
      {standard("n", colour)}
      <path
        d="m23 9.5-4 5 6.5-3.8zm5 3.5-6.5 5.5 8-3zm3 6-9.5 4 10.3-1.3zm1.5 6L19 27l13.8.8zm.5 5.2-17.5 1 17.5 1.5zM9 17.5l5 2.5-6-.5z"
        fill={lineOf(colour)}
      />
    </>
  ),
  // A queen on her head is how chess problems print it.
  grasshopper: (colour) => standard("q", colour, "rotate(180 20 20)"),
};

const silhouettes = (
  "commoner camel elephant cannon catapult tower unicorn horse pegasus centaur lion wolf eagle owl frog squirrel " +
  "rabbit kangaroo ram bison dragon wizard monk jester archer soldier guard"
).split(" ");

const standardLetters = new Map(
  Object.entries({ pawn: "p", knight: "n", bishop: "b", rook: "r", queen: "q", king: "k" }),
);

/** Each is drawn around (0, 0) within a radius of 5. */
const badges = new Map(
  Object.entries({
    star: "m0-5 1.4 3.2 3.4.3-2.6 2.3.8 3.4L0 2.4l-3 1.8.8-3.4-2.6-2.3 3.4-.3z",
    crown: "M-3.5 3-4.3-2.7-1.8-.5 0-4l1.8 3.5 2.5-2.2L3.5 3z",
    shield: "M0-4.3 3.6-3v3c0 2.2-1.5 3.7-3.6 4.6C-2.1 3.7-3.6 2.2-3.6 0v-3z",
    bolt: "M1.5-5-3.2.8h2.7l-1 4.2 4.7-5.8H.5z",
    moon: "M1-4.2A4.3 4.3 0 1 0 4 1.6 3.5 3.5 0 0 1 1-4.2z",
    heart: "M0 4.2C-7-.5-3-6 0-2.2 3-6 7-.5 0 4.2z",
    diamond: "M0-4.8 3.6 0 0 4.8-3.6 0z",
    cross: "M-1.3-4.2h2.6v2.9h2.9v2.6H1.3v2.9h-2.6V1.3h-2.9v-2.6h2.9z",
  }),
);

export const pictureNames: readonly string[] = [...Object.keys(drawn), ...silhouettes, ...standardLetters.keys()];
export const badgeNames: readonly string[] = [...badges.keys()];

export function hasPicture(name: string): boolean {
  const [figure = "", ...added] = name.split("+");
  return pictureNames.includes(figure) && added.length < 2 && added.every((badge) => badges.has(badge));
}

function Figure({ name, colour }: { name: string; colour: Colour }) {
  const letter = standardLetters.get(name);
  if (letter) return standard(letter, colour);
  if (!silhouettes.includes(name)) return <>{drawn[name]?.(colour)}</>;
  return (
    <use
      href={`${silhouetteFile}#${name}`}
      transform="translate(4 4) scale(.0625)"
      fill={fillOf(colour)}
      stroke={lineOf(colour)}
      stroke-width={colour === "white" ? 42 : 18}
      stroke-linejoin="round"
      paint-order="stroke"
    />
  );
}

/** A picture, for use inside an SVG: it fills 40 by 40 units. A name that is not of the set draws nothing. */
export function Picture({ name, colour }: { name: string; colour: Colour }) {
  if (!hasPicture(name)) return null;
  const [figure = "", badge] = name.split("+");
  return (
    <g data-picture={name}>
      <Figure name={figure} colour={colour} />
      {badge && (
        <g transform="translate(31.5 30)">
          <circle r="7" fill="#9c2a1c" stroke={light} stroke-width="1.2" />
          <path d={badges.get(badge)} fill={light} />
        </g>
      )}
    </g>
  );
}
