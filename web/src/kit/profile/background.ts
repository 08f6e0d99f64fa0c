/** What every page does for the profile, once it has been drawn. */

import { keepInStep } from "./sync";
import { watchGames } from "./yourMove";

keepInStep();
watchGames();
