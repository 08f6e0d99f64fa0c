import { useEffect } from "preact/hooks";
import { api, reply } from "../../api/http";
import { useLoad } from "../../api/useLoad";

async function draw(text: string): Promise<string> {
  const picture = await reply(api.POST("/api/v1/qr.svg", { body: { text }, parseAs: "blob" }));
  return URL.createObjectURL(picture);
}

/** A QR code of a link with a secret in it. The text goes in no address, where a proxy would log it. */
export function SecretQr({ text, alt, class: extra }: { text: string; alt: string; class?: string }) {
  const { value } = useLoad(text, () => draw(text));
  useEffect(() => () => value && URL.revokeObjectURL(value), [value]);
  return value ? <img class={extra} src={value} alt={alt} /> : <div class={extra} />;
}
