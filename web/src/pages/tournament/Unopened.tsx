import { ApiError } from "../../api/http";
import { t } from "../../i18n";
import { Page, Pending } from "../../kit/shell/Page";
import { LinkButton } from "../../ui/Button";
import { Failure } from "../../ui/states";

/** Stands in for a tournament until it has loaded, or says why it can't be seen. */
export function Unopened({ load }: { load: { error: unknown; reload: () => void } }) {
  const title = t("tournaments.tournament");
  if (!(load.error instanceof ApiError && load.error.status === 404))
    return <Pending title={title} failed={t("tournaments.failed")} load={load} />;
  return (
    <Page title={title}>
      <Failure title={t("tournaments.missing")} error={t("tournaments.missing-text")}>
        <LinkButton variant="primary" href="/sign-in">
          {t("clubs.sign-in")}
        </LinkButton>
      </Failure>
    </Page>
  );
}
