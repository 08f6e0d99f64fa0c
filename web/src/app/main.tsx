import "../ui/styles/tokens.css";
import "../ui/styles/base.css";
import { render } from "preact";
import { watchOwner } from "../kit/profile/follow";
import { ignoreSecondTaps } from "../ui/secondTap";
import { App } from "./App";

ignoreSecondTaps();
watchOwner();

const root = document.getElementById("app");
if (root) render(<App />, root);

// A tab can leave a lost connection to the browser. An icon on the home screen must open all the same.
const keepForOffline = () => navigator.serviceWorker?.register("/offline-worker.js").catch(() => undefined);
addEventListener("appinstalled", keepForOffline);
if (matchMedia("(display-mode: standalone)").matches) keepForOffline();
