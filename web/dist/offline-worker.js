const files = ["/","/icon.svg","/assets/AnalysisPage-BnqIH25a.js","/assets/AnalysisPage-CySXNTfm.css","/assets/CardsPage-CmsT9JZi.js","/assets/CardsPage-DgSdLABn.css","/assets/ClockPage-DWQEfLYu.css","/assets/ClockPage-KYEZ9CIl.js","/assets/CompanionPage-D4by0HHZ.js","/assets/CompanionPage-DjfYMkfm.css","/assets/EditorPage-BR76Rtfd.js","/assets/EditorPage-DZS2SAYu.css","/assets/GamePicture-DSTSARtO.css","/assets/GamePicture-Dyx1iizT.js","/assets/HomePage-BJuHOC1x.js","/assets/HomePage-DwoJLYIW.css","/assets/ImportPage-7T2dJfGA.js","/assets/ImportPage-BZTDGRGy.css","/assets/JoinPage-BDnMtSFP.js","/assets/JoinPage-BbjwbcHs.css","/assets/LabPage-DA0Ew0-T.js","/assets/LabPage-Dh7p4NWB.css","/assets/LearnPage-ByoY4ii8.css","/assets/LearnPage-DX3a0h1s.js","/assets/LessonPage-B-Z_7szT.css","/assets/LessonPage-BdbZ2uMj.js","/assets/LevelField-CKQMmX98.css","/assets/LevelField-DPVD7IW7.js","/assets/LibraryPage-Cabpjwl9.css","/assets/LibraryPage-Ch2_df2z.js","/assets/NicknameField-DmreCGG1.js","/assets/OpenDialog-C2uquycc.js","/assets/OpenDialog-so2qP-mp.css","/assets/PlayButton-BE3BoTCN.js","/assets/PlayButton-DHKigC8n.css","/assets/PrintPage-BTux4ocD.js","/assets/PrintPage-ktdqvin1.css","/assets/PuzzleGrid-BcjCJu14.css","/assets/PuzzleGrid-Cd5CWAKN.js","/assets/PuzzlePage-DAKfZz0_.js","/assets/PuzzlePage-DQ1vby-k.css","/assets/PuzzlesPage-BQEne9-x.js","/assets/PuzzlesPage-UxFhbHyN.css","/assets/QuestionsPage-BzqD7CIE.css","/assets/QuestionsPage-WmWz_Ejj.js","/assets/ReviewPage-Bw6R9IhU.css","/assets/ReviewPage-C7Fdxqe5.js","/assets/RulebookPage-B9Ocyywg.js","/assets/RulebookPage-bQ-ayJ6C.css","/assets/RulesPicker-C-uODWG0.js","/assets/RulesPicker-CCwIvZFt.css","/assets/RunPage-Ca_D3U20.js","/assets/RunPage-wEjFoFNb.css","/assets/SetupDialog-D-SUeANX.js","/assets/SetupDialog-wUw8yJAA.css","/assets/ShareRules-CcW2vpLP.js","/assets/ShareRules-sP6ZOOLs.css","/assets/api-CdEJwYfo.js","/assets/app-Cct8_d0t.css","/assets/app-ZOb-dZlT.js","/assets/course-HklVzz2k.js","/assets/figtree-latin-wght-normal-D_ZTVpCC.woff2","/assets/files-C2iqrqOQ.js","/assets/fraunces-latin-600-normal-BFCDtZfi.woff2","/assets/index-Cq-d2TjC.js","/assets/index-DdjKV003.css","/assets/progress-B4o12P2e.js","/assets/saveCopy-BruXA2yr.js","/assets/screen-Df2S46v4.js","/assets/silhouettes-V4zXv_D-.svg","/assets/start-mDQPctRM.js","/assets/useAddress-BNJf2glj.js","/assets/useAddress-DSIlzIEP.css","/assets/useDraft-CeA25zJi.css","/assets/useDraft-DF3xJ-W1.js","/assets/useLive-9-9SFVeS.js","/assets/useLive-D0PrK-YG.css"];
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
