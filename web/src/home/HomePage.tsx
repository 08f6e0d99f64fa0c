import { Page } from "../shell/Page";

export default function HomePage() {
  return (
    <Page title="">
      <h1>Chess, by your house rules</h1>
    </Page>
  );
}
