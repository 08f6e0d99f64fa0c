const files = ["/","/icon.svg","/assets/AnalysisPage-DzsaSrHr.js","/assets/AnyCard-B7TSrfX-.js","/assets/AnyCard-DOa_t0iq.css","/assets/CardsPage-B0TjsFUB.css","/assets/CardsPage-CnY9pyCu.js","/assets/ClockPage-CujiFNeJ.js","/assets/ClockPage-DN1QhEz0.css","/assets/CompanionPage-D9Cv1dWz.js","/assets/CompanionPage-Duv7eyHk.css","/assets/EditorPage-CWVUCw-R.js","/assets/EditorPage-Cw99qPDR.css","/assets/GamePicture-BYYwH-X5.css","/assets/GamePicture-CEkK52Py.js","/assets/HomePage-Cr1h-nPO.css","/assets/HomePage-vOihRdnQ.js","/assets/ImportPage-B3YwEkr_.js","/assets/ImportPage-CNFS01S9.css","/assets/JoinPage-MCY7gddw.js","/assets/JoinPage-xYXQjG_t.css","/assets/LabPage-BFYbaHdY.js","/assets/LearnPage-CBGW7oG2.js","/assets/LessonPage-CDnvrbKz.js","/assets/LessonPage-DYiSNbeV.css","/assets/LevelField-CEUlvT0k.js","/assets/LevelField-DknyyynZ.css","/assets/LibraryPage-CHhEpVRk.css","/assets/LibraryPage-y0phYgSU.js","/assets/NameDialog-BzI0ZeZ0.js","/assets/NicknameField-CQevWMk9.js","/assets/OpenDialog-CB7xPZqp.js","/assets/PlayButton-BD_fYt9P.js","/assets/PrintPage-BvNS9ZPJ.js","/assets/PrintPage-CnPvCCbA.css","/assets/PuzzleGrid-DFUV9qbN.js","/assets/PuzzleGrid-_UsFaukE.css","/assets/PuzzlePage-BrgbPIrB.js","/assets/PuzzlesPage-CEILZWpE.js","/assets/QuestionsPage-CJJH83WY.js","/assets/ReviewPage-BrUxOjOJ.css","/assets/ReviewPage-CzsFTxdR.js","/assets/Rulebook-6V_6DTlL.js","/assets/Rulebook-VT4sWajy.css","/assets/RulebookPage-DIjG0AQ1.js","/assets/RulesPicker-DJSgp1si.js","/assets/RunPage-BE3-CHjd.js","/assets/RunPage-jOUmJf9b.css","/assets/SetupDialog-BEjCSRJH.js","/assets/Share-CrOUl4gI.js","/assets/app-Cob84zuf.js","/assets/app-YGHSmTvR.css","/assets/contents-Zygaj2Ub.js","/assets/course-CgNWqR_c.js","/assets/draft-B6ngIuzc.js","/assets/figtree-latin-wght-normal-D_ZTVpCC.woff2","/assets/files-BJW38Fke.js","/assets/fraunces-latin-600-normal-BFCDtZfi.woff2","/assets/index-DV6iGDco.js","/assets/learn-HizMyQlh.css","/assets/links-Bs4oTsIU.js","/assets/progress-BYuUJ4er.js","/assets/screen-Dr7VKwCM.js","/assets/start-CoW-eV7-.js","/assets/study-Dw7a7kUL.css","/assets/useAddress-BHOpmHT-.css","/assets/useAddress-IwATSdeE.js","/assets/useDraft-DKWeJ903.js","/assets/useDraft-DyhpYaC8.css","/assets/useLive-BBTzHXnN.css","/assets/useLive-Dldzqhzv.js"];
const on = (name, handle) => addEventListener(name, handle);
/** The names of the files change with their contents, so they name the build. */
const build = files.join();
async function kept(path) {
	return (await caches.open(build)).match(path, { ignoreVary: true });
}
async function forgetOtherBuilds() {
	for (const name of await caches.keys()) if (name !== build) await caches.delete(name);
}
on("install", (event) => event.waitUntil(caches.open(build).then((cache) => cache.addAll(files))));
on("activate", (event) => event.waitUntil(forgetOtherBuilds()));
// The server is always asked first, so that nobody is left with an old page.
on("fetch", (event) => {
	const { request } = event;
	const { pathname } = new URL(request.url);
	const path = request.mode === "navigate" && !pathname.startsWith("/api/") ? "/" : pathname;
	if (files.includes(path)) event.respondWith(fetch(request).catch(async () => await kept(path) ?? Response.error()));
});
