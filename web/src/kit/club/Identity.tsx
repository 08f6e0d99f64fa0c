import { t } from "../../i18n";

/** Who a shared tablet takes its holder for, and the way to be someone else. */
export function Identity({ name }: { name: string }) {
  return (
    <p class="muted">
      {t("clubs.you-are", { name })} <a href="/sign-in">{t("clubs.not-you")}</a>
    </p>
  );
}
