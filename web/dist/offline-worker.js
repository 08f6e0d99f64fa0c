const files = ["/","/icon.svg","/assets/AnalysisPage-fh7qp9T5.js","/assets/AnyCard-BVUOjtR7.js","/assets/AnyCard-DOa_t0iq.css","/assets/CardsPage-B0TjsFUB.css","/assets/CardsPage-KwbNg3Oe.js","/assets/ClockPage-COZiTWe1.js","/assets/ClockPage-DN1QhEz0.css","/assets/CompanionPage-0JKZ2GN-.js","/assets/CompanionPage-Duv7eyHk.css","/assets/EditorPage-Cw99qPDR.css","/assets/EditorPage-mH1h4V_n.js","/assets/GamePicture-BYYwH-X5.css","/assets/GamePicture-DzhEMF30.js","/assets/HomePage-B1ReKNWY.js","/assets/HomePage-Cr1h-nPO.css","/assets/ImportPage-CNFS01S9.css","/assets/ImportPage-DcURKjav.js","/assets/JoinPage-CYUwIVah.js","/assets/JoinPage-xYXQjG_t.css","/assets/LabPage-D6it77il.js","/assets/LearnPage-8cdA2ZMl.js","/assets/LessonPage-C9VS0j7L.js","/assets/LessonPage-DYiSNbeV.css","/assets/LevelField-D8TWZYyW.js","/assets/LevelField-DknyyynZ.css","/assets/LibraryPage-CHhEpVRk.css","/assets/LibraryPage-xjkSZ_hl.js","/assets/NameDialog-BD5wTqYI.js","/assets/NicknameField-DkJlBgPf.js","/assets/OpenDialog-D615RaD_.js","/assets/PlayButton-Lbd5d2Ic.js","/assets/PrintPage-CltP_4nE.js","/assets/PrintPage-CnPvCCbA.css","/assets/PuzzleGrid-CsA3AH5e.js","/assets/PuzzleGrid-_UsFaukE.css","/assets/PuzzlePage-C7xcZ0VD.js","/assets/PuzzlesPage-DehKowQQ.js","/assets/QuestionsPage-Dn3WN-z8.js","/assets/ReviewPage-BrUxOjOJ.css","/assets/ReviewPage-BrltBWyA.js","/assets/Rulebook-Dwy1tchw.js","/assets/Rulebook-VT4sWajy.css","/assets/RulebookPage-BfPncY2m.js","/assets/RulesPicker-CnbMSSuQ.js","/assets/RunPage-Cju94zIW.js","/assets/RunPage-jOUmJf9b.css","/assets/SetupDialog-DE15ug1Z.js","/assets/Share-Cw5Fyu7S.js","/assets/app-BZk6l60j.js","/assets/app-CKQLfUlQ.css","/assets/contents-Bzuznk8V.js","/assets/course-JxfyYsLh.js","/assets/draft-B6ngIuzc.js","/assets/figtree-latin-wght-normal-D_ZTVpCC.woff2","/assets/files-CeN7-bUk.js","/assets/fraunces-latin-600-normal-BFCDtZfi.woff2","/assets/index-BYyg5_uv.js","/assets/learn-HizMyQlh.css","/assets/links-Bs4oTsIU.js","/assets/progress-Bpw6BBpK.js","/assets/screen-CR0ZaUBq.js","/assets/start-DaefmYdf.js","/assets/study-Dw7a7kUL.css","/assets/useAddress-BHOpmHT-.css","/assets/useAddress-oKU6rJiq.js","/assets/useDraft-DMw79vf6.js","/assets/useDraft-DyhpYaC8.css","/assets/useLive-BBTzHXnN.css","/assets/useLive-BQOEyKts.js"];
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
