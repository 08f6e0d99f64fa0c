const files = ["/","/icon.svg","/assets/AnalysisPage-C031Qoti.js","/assets/AnyCard-Cxti6ldX.js","/assets/AnyCard-DOa_t0iq.css","/assets/CardsPage-B0TjsFUB.css","/assets/CardsPage-DLYVHbTN.js","/assets/ClockPage-AEyk1myj.js","/assets/ClockPage-DN1QhEz0.css","/assets/CompanionPage-Duv7eyHk.css","/assets/CompanionPage-L01RPCX4.js","/assets/EditorPage-Cw99qPDR.css","/assets/EditorPage-Lj_3imn1.js","/assets/GamePicture-BYYwH-X5.css","/assets/GamePicture-CeLJA3Sk.js","/assets/HomePage-C2zQV3gJ.js","/assets/HomePage-Cr1h-nPO.css","/assets/ImportPage-CNFS01S9.css","/assets/ImportPage-DS_1F9Yp.js","/assets/JoinPage-D2Sl5Bqm.js","/assets/JoinPage-xYXQjG_t.css","/assets/LabPage-BeIbeUVN.js","/assets/LearnPage-B8MpqwVh.js","/assets/LessonPage-BdWOlPF3.js","/assets/LessonPage-DYiSNbeV.css","/assets/LevelField-DknyyynZ.css","/assets/LevelField-MgdsdvuW.js","/assets/LibraryPage-CHhEpVRk.css","/assets/LibraryPage-wJyknEoU.js","/assets/NameDialog-C_JB-vLa.js","/assets/NicknameField-D3QnZEpc.js","/assets/OpenDialog-CV3CTUSH.js","/assets/PlayButton-B42Cn7fK.js","/assets/PrintPage-BZttnFj5.js","/assets/PrintPage-CnPvCCbA.css","/assets/PuzzleGrid-DD07-gay.js","/assets/PuzzleGrid-_UsFaukE.css","/assets/PuzzlePage-CVvN55O1.js","/assets/PuzzlesPage-Cy6UHoaI.js","/assets/QuestionsPage-Dlk3OYdQ.js","/assets/ReviewPage-BrUxOjOJ.css","/assets/ReviewPage-D7ODaBdG.js","/assets/Rulebook-BsAYSoSG.js","/assets/Rulebook-VT4sWajy.css","/assets/RulebookPage-B9X9z1sy.js","/assets/RulesPicker-DmcglVhK.js","/assets/RunPage-B_hMGUqv.js","/assets/RunPage-jOUmJf9b.css","/assets/SetupDialog-BIKr2I1Q.js","/assets/Share-KBzTJVti.js","/assets/app-CKQLfUlQ.css","/assets/app-YqqChljw.js","/assets/contents-BX8_-9X4.js","/assets/course-Bow-5zkk.js","/assets/draft-B6ngIuzc.js","/assets/figtree-latin-wght-normal-D_ZTVpCC.woff2","/assets/files-D-EC8QAn.js","/assets/fraunces-latin-600-normal-BFCDtZfi.woff2","/assets/index-BNz5USKD.js","/assets/learn-HizMyQlh.css","/assets/links-Bs4oTsIU.js","/assets/progress-DTG-d-iC.js","/assets/screen-BXYP-NAH.js","/assets/start-DIx8u26K.js","/assets/study-Dw7a7kUL.css","/assets/useAddress-BHOpmHT-.css","/assets/useAddress-D505R7TY.js","/assets/useDraft-Bi4ijEsb.js","/assets/useDraft-DyhpYaC8.css","/assets/useLive-BBTzHXnN.css","/assets/useLive-C6SQh1D2.js"];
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
