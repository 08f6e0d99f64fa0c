const files = ["/","/icon.svg","/assets/AnalysisPage-CRKTtPeK.js","/assets/AnalysisPage-CySXNTfm.css","/assets/CardsPage-DgSdLABn.css","/assets/CardsPage-VQgTspZd.js","/assets/ClockPage-Cdv1Sf8G.js","/assets/ClockPage-DWQEfLYu.css","/assets/CompanionPage-CWoqjAjL.js","/assets/CompanionPage-DjfYMkfm.css","/assets/EditorPage-BtuNJ6Be.js","/assets/EditorPage-DZS2SAYu.css","/assets/GamePicture-D9nKKF7a.js","/assets/GamePicture-DSTSARtO.css","/assets/HomePage-DSjeb9EG.js","/assets/HomePage-DwoJLYIW.css","/assets/ImportPage-BZTDGRGy.css","/assets/ImportPage-BzsrZKlh.js","/assets/JoinPage-BbjwbcHs.css","/assets/JoinPage-Cui2K5UE.js","/assets/LabPage-Dh7p4NWB.css","/assets/LabPage-c67_E1lc.js","/assets/LearnPage-ByoY4ii8.css","/assets/LearnPage-D1MA0r31.js","/assets/LessonPage-B-Z_7szT.css","/assets/LessonPage-DuW6CJWa.js","/assets/LevelField-CKQMmX98.css","/assets/LevelField-CPVGG73K.js","/assets/LibraryPage-BVECDjMz.js","/assets/LibraryPage-Cabpjwl9.css","/assets/NicknameField-BTFWqkPH.js","/assets/OpenDialog-lt_062UA.js","/assets/OpenDialog-so2qP-mp.css","/assets/PlayButton-DHKigC8n.css","/assets/PlayButton-b8kBHJr4.js","/assets/PrintPage-DgInqhuF.js","/assets/PrintPage-ktdqvin1.css","/assets/PuzzleGrid-BcjCJu14.css","/assets/PuzzleGrid-CDKK-nKP.js","/assets/PuzzlePage-BJPj6tDw.js","/assets/PuzzlePage-DQ1vby-k.css","/assets/PuzzlesPage-C3lq2V3x.js","/assets/PuzzlesPage-UxFhbHyN.css","/assets/QuestionsPage-BzqD7CIE.css","/assets/QuestionsPage-CaRk8lrb.js","/assets/ReviewPage-Bw6R9IhU.css","/assets/ReviewPage-CpC-NTQQ.js","/assets/RulebookPage-7Sj_8dKn.js","/assets/RulebookPage-bQ-ayJ6C.css","/assets/RulesPicker-CCwIvZFt.css","/assets/RulesPicker-DmUJBTh0.js","/assets/RunPage-MgORpGZM.js","/assets/RunPage-wEjFoFNb.css","/assets/SetupDialog-DUsWtozz.js","/assets/SetupDialog-wUw8yJAA.css","/assets/ShareRules-BgW_Qgmd.js","/assets/ShareRules-sP6ZOOLs.css","/assets/api-B8GNEUK1.js","/assets/app-DTZayuhs.css","/assets/app-Dc6W5AXB.js","/assets/course-B5O6uDAj.js","/assets/figtree-latin-wght-normal-D_ZTVpCC.woff2","/assets/files-D4QPPWCd.js","/assets/fraunces-latin-600-normal-BFCDtZfi.woff2","/assets/index-DZGDSFo6.js","/assets/index-DdjKV003.css","/assets/progress-Djonu-Ck.js","/assets/saveCopy-B1QCzcAi.js","/assets/screen-Df2S46v4.js","/assets/silhouettes-V4zXv_D-.svg","/assets/start-BkszF68w.js","/assets/useAddress-CPXhkIO2.js","/assets/useAddress-DSIlzIEP.css","/assets/useDraft-BwyMjAm_.js","/assets/useDraft-CeA25zJi.css","/assets/useLive-D0PrK-YG.css","/assets/useLive-DCl8h_oN.js"];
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
