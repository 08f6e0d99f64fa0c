import "./head-start";
import "../ui/styles/tokens.css";
import "../ui/styles/base.css";
import { render } from "preact";
import { here } from "../api/address";
import { keepApp, keepAppSoon } from "../api/keeping";
import { isKept } from "../api/reach";
import { watchOwner } from "../kit/profile/follow";
import { ignoreSecondTaps } from "../ui/secondTap";
import { App } from "./App";
import { downloadFromDevice } from "./downloads";
import { routes } from "./routes";

ignoreSecondTaps();
watchOwner();

const root = document.getElementById("app");
if (root) render(<App />, root);

// Most visits lead to a game, so the first tap fetches all that one may need.
const fetchGame = () => Promise.allSettled([routes["/g/:id"](), import("../kit/table/deck/parts")]);
if (!here().pathname.startsWith("/g/")) addEventListener("pointerdown", fetchGame, { once: true });
addEventListener("click", downloadFromDevice);
addEventListener("appinstalled", keepApp);
if (isKept() || matchMedia("(display-mode: standalone)").matches) keepAppSoon();
