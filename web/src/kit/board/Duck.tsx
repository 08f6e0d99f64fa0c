/** The duck, for use inside an SVG: it fills 40 by 40 units. */
export function DuckShape() {
  return (
    <g data-piece="*" stroke="#1d1712" stroke-width="1.4" stroke-linejoin="round" stroke-linecap="round">
      <path d="M10.5 12.5Q6.5 14.2 3.5 13.2q.5 4.6 7.7 4.3z" fill="#f4731c" />
      <path
        d="M12.6 19.3a7.2 7.2 0 1 1 9.3-1q-1.4 2.3 2.1 2.7 7 .8 11.3-4.5C38.5 27 33 34.5 21 34.5 11 34.5 7 31.5 7 26.5q0-4.5 5.6-7.2z"
        fill="#ffd52e"
      />
      <path d="M16 25.5c1.5 6 12 5.5 14.5-1-3.5 1.5-6.5 1-9 0" fill="#f5b416" stroke-width="1.1" />
      <circle cx="14.6" cy="11.6" r="1.35" fill="#1d1712" stroke="none" />
    </g>
  );
}
