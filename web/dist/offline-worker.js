const files = ["/","/icon.svg","/assets/AnalysisPage-6XuMbtiK.js","/assets/AnyCard-DOa_t0iq.css","/assets/AnyCard-bVSKNULj.js","/assets/CardsPage-B0TjsFUB.css","/assets/CardsPage-C1N90vDk.js","/assets/ClockPage-DN1QhEz0.css","/assets/ClockPage-xdTPAyl9.js","/assets/CompanionPage-DWpB1mVQ.js","/assets/CompanionPage-Duv7eyHk.css","/assets/EditorPage-Cw99qPDR.css","/assets/EditorPage-DK6LFVgh.js","/assets/GamePicture-BYYwH-X5.css","/assets/GamePicture-Zih_zCCy.js","/assets/HomePage-Bc4XbNeD.js","/assets/HomePage-Cr1h-nPO.css","/assets/ImportPage-BFfm3pPW.js","/assets/ImportPage-CNFS01S9.css","/assets/JoinPage-CQqY2SFa.js","/assets/JoinPage-xYXQjG_t.css","/assets/LabPage-jWRjSZ2j.js","/assets/LearnPage-CvV397kq.js","/assets/LessonPage-Cfjjtjpe.js","/assets/LessonPage-DYiSNbeV.css","/assets/LevelField-Cutzsvwv.js","/assets/LevelField-DknyyynZ.css","/assets/LibraryPage-BBq9stDF.js","/assets/LibraryPage-CHhEpVRk.css","/assets/NameDialog-BAfn2u1s.js","/assets/NicknameField-pRRx7BT2.js","/assets/OpenDialog-tWxpv8jj.js","/assets/PlayButton-DhxEIph1.js","/assets/PrintPage-CnPvCCbA.css","/assets/PrintPage-Ja0YFAG-.js","/assets/PuzzleGrid-DEK5hA_F.js","/assets/PuzzleGrid-_UsFaukE.css","/assets/PuzzlePage-CZxhSZ_I.js","/assets/PuzzlesPage-Dj4BDbpy.js","/assets/QuestionsPage-BsATR1iU.js","/assets/ReviewPage-BrUxOjOJ.css","/assets/ReviewPage-gNSxMghX.js","/assets/Rulebook-VT4sWajy.css","/assets/Rulebook-jlb4AVSI.js","/assets/RulebookPage-DkONiBds.js","/assets/RulesPicker-KyR_MDOV.js","/assets/RunPage-CAJyDJen.js","/assets/RunPage-jOUmJf9b.css","/assets/SetupDialog-B_sanOXA.js","/assets/Share-B1BQL4aw.js","/assets/app-B0anBgd1.js","/assets/app-CKQLfUlQ.css","/assets/contents-Bq5SIX47.js","/assets/course-Ch0yk1wV.js","/assets/draft-B6ngIuzc.js","/assets/figtree-latin-wght-normal-D_ZTVpCC.woff2","/assets/files-DhZj3lhl.js","/assets/fraunces-latin-600-normal-BFCDtZfi.woff2","/assets/index-D44JMn4J.js","/assets/learn-HizMyQlh.css","/assets/links-Bs4oTsIU.js","/assets/progress-DOfMbnQn.js","/assets/screen-oX6Asqfo.js","/assets/start-CGz2nXvG.js","/assets/study-BHOpmHT-.css","/assets/study-Ed6caqvo.css","/assets/study-Z3dixSzi.js","/assets/useDraft-DJFt5OeA.js","/assets/useDraft-DyhpYaC8.css","/assets/useLive-BBTzHXnN.css","/assets/useLive-d8Scpc8B.js"];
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
