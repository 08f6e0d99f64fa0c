import { useEffect, useRef, useState } from "preact/hooks";
import type { RuleSheet } from "../../api/rules";
import { t } from "../../i18n";

/** A serious warning announces itself. */
const changesOf = ({ changes, warnings }: RuleSheet) =>
  [...changes, ...warnings.filter(({ serious }) => !serious)].map(({ text }) => text);

/** Tells a screen reader what the last edit did to the rules, as the summary tells the eye. */
export function LatestChange({ sheet }: { sheet: RuleSheet }) {
  const known = useRef(sheet);
  const [news, setNews] = useState("");

  useEffect(() => {
    const [before, now] = [changesOf(known.current), changesOf(sheet)];
    const added = now.filter((text) => !before.includes(text));
    const gone = before.filter((text) => !now.includes(text)).map((text) => t("editor.no-longer-so", { text }));
    known.current = sheet;
    setNews((added.length > 0 ? added : gone).join(" "));
  }, [sheet]);

  return (
    <p class="sr-only" role="status">
      {news}
    </p>
  );
}
