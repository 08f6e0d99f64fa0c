import { useEffect } from "preact/hooks";
import { ApiError, api, reply } from "../../api/http";
import { useLoad } from "../../api/useLoad";
import { t } from "../../i18n";

async function draw(text: string): Promise<string> {
  const picture = await reply(api.POST("/api/v1/qr.svg", { body: { text }, parseAs: "blob" }));
  return URL.createObjectURL(picture);
}

/** Holds the code's place until it comes. */
const blank = "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 1 1'/%3E";

/** A QR code. Its text may be a secret, so it goes in no address, where a proxy would log it. */
export function Qr({ text, alt, ...rest }: { text: string; alt: string; class?: string }) {
  const { value, error } = useLoad(text, () => draw(text));
  useEffect(() => () => value && URL.revokeObjectURL(value), [value]);
  if (error instanceof ApiError && error.status === 422) return <p class="hint">{t("offline.no-qr")}</p>;
  return <img {...rest} src={value ?? blank} alt={value ? alt : ""} />;
}
