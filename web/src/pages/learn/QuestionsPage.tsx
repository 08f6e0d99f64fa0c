import { ArrowLeft, BookOpen } from "lucide-preact";
import { useRoute } from "preact-iso/router";
import { t } from "../../i18n";
import { AdvancedCredit } from "../../kit/shell/Credit";
import { Page } from "../../kit/shell/Page";
import { LinkButton } from "../../ui/Button";
import { Failure } from "../../ui/states";
import { classes } from "../../ui/text";
import { courses } from "./course";
import { questions } from "./questions";
import css from "./QuestionsPage.module.css";

export default function QuestionsPage() {
  const { base } = useRoute().params;
  const course = courses.find((course) => course.base === base);
  if (!course) {
    return (
      <Page title={t("learn.learn")}>
        <Failure title={t("learn.there-no-such-game")} error={t("learn.learn-page-lists")} />
      </Page>
    );
  }
  const title = t("learn.name-common-questions", { name: course.name });
  return (
    <Page title={title} width="narrow" class={classes("stack", css.root)}>
      <h1>{title}</h1>
      {questions[course.base].map(([question, answer, lesson]) => (
        <section key={question}>
          <h2>{question}</h2>
          <p>
            {answer} {lesson && <a href={`/learn/${lesson}`}>{t("learn.try-on-board")}</a>}
          </p>
        </section>
      ))}
      <div class="row">
        <LinkButton icon={ArrowLeft} href="/learn">
          {t("learn.all-lessons")}
        </LinkButton>
        <LinkButton icon={BookOpen} href={`/r/${course.base}`}>
          {t("learn.the-full-rules")}
        </LinkButton>
      </div>
      {course.base === "advanced" && <AdvancedCredit />}
    </Page>
  );
}
