import { rich } from "../../i18n";
import { CreditLine, licenceLink } from "./Credit";

export function PiecesCredit() {
  return (
    <CreditLine>
      {rich("shell.credit-pieces", {
        pieces: licenceLink("by-sa/3.0", "CC BY-SA 3.0"),
        pictures: licenceLink("by/3.0", "CC BY 3.0"),
      })}
    </CreditLine>
  );
}
