const files = ["/","/icon.svg","/assets/AnalysisPage-BqrAoZRD.js","/assets/AnyCard-Bx9t6YdK.js","/assets/AnyCard-DOa_t0iq.css","/assets/CardsPage-B0TjsFUB.css","/assets/CardsPage-DEMUOdux.js","/assets/ClockPage-CmqV5UXH.js","/assets/ClockPage-DN1QhEz0.css","/assets/CompanionPage-Duv7eyHk.css","/assets/CompanionPage-uvTu8vx1.js","/assets/EditorPage-Cw99qPDR.css","/assets/EditorPage-D3ZqAi0N.js","/assets/GamePicture-BYYwH-X5.css","/assets/GamePicture-D9teRpYp.js","/assets/HomePage-CWklgtk0.js","/assets/HomePage-Cr1h-nPO.css","/assets/ImportPage-CNFS01S9.css","/assets/ImportPage-D2LXqilb.js","/assets/JoinPage-CYh4f32S.js","/assets/JoinPage-xYXQjG_t.css","/assets/LabPage-C6faK7D3.js","/assets/LearnPage-DCOe9O_u.js","/assets/LessonPage-Bc3-yH9t.js","/assets/LessonPage-DYiSNbeV.css","/assets/LevelField-DknyyynZ.css","/assets/LevelField-LmJm_4Lt.js","/assets/LibraryPage-BhaRqLZU.js","/assets/LibraryPage-CHhEpVRk.css","/assets/NameDialog-CM5pg8Fp.js","/assets/NicknameField-fijWRCak.js","/assets/OpenDialog-DtN8ahPC.js","/assets/PlayButton-CvmLTnWL.js","/assets/PrintPage-CnPvCCbA.css","/assets/PrintPage-ivUfHpMu.js","/assets/PuzzleGrid-DvvDBTUb.js","/assets/PuzzleGrid-_UsFaukE.css","/assets/PuzzlePage-D8b2APck.js","/assets/PuzzlesPage-8i3-DyJS.js","/assets/QuestionsPage-CrXLiKaf.js","/assets/ReviewPage-BrUxOjOJ.css","/assets/ReviewPage-DLalF6zT.js","/assets/Rulebook-VT4sWajy.css","/assets/Rulebook-r3YOpx0p.js","/assets/RulebookPage-CfZpSs3h.js","/assets/RulesPicker-BdAggZR1.js","/assets/RunPage-DeNjh4F4.js","/assets/RunPage-jOUmJf9b.css","/assets/SetupDialog-CRxmqONd.js","/assets/Share-BDFE5ezJ.js","/assets/app-ByGZugyK.js","/assets/app-CKQLfUlQ.css","/assets/contents-D20rzFb4.js","/assets/course-U_rryfpX.js","/assets/draft-B6ngIuzc.js","/assets/figtree-latin-wght-normal-D_ZTVpCC.woff2","/assets/files-B2vrhsk4.js","/assets/fraunces-latin-600-normal-BFCDtZfi.woff2","/assets/index-D4zfZXf2.js","/assets/learn-HizMyQlh.css","/assets/links-Bs4oTsIU.js","/assets/progress-Dhq7wl1d.js","/assets/screen-DasCYKDz.js","/assets/start-BUecEk8Q.js","/assets/study-BHOpmHT-.css","/assets/study-Cbc17h90.js","/assets/study-Ed6caqvo.css","/assets/useDraft-C9GZmdAP.js","/assets/useDraft-DyhpYaC8.css","/assets/useLive-BBTzHXnN.css","/assets/useLive-DzNIdgt1.js"];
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
