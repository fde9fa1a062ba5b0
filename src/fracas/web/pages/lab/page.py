"""A question on one side, and its answer on the other. The work goes on if the page is closed."""

from functools import partial
from typing import Any

import htpy as h

import fracas
from fracas.common.errors import IllegalError
from fracas.render.reports.csv import sweep_csv
from fracas.render.reports.html import fortunes, report_fragment, sweep_charts, sweep_page
from fracas.render.reports.model import report
from fracas.web.components.widgets import (
    button,
    buttons,
    empty,
    humanised,
    link,
    meter,
    percent,
    problem,
    submit,
)
from fracas.web.jobs.lab_jobs import LabJob
from fracas.web.live.handlers import Filled, clicked, submitted
from fracas.web.pages.campaign_base import CampaignPage
from fracas.web.pages.lab.forms import QUESTIONS

PATIENCE = 15  # seconds, after which the page says how to be answered sooner


class LabPage(CampaignPage):
    for_players, look = False, "lab"

    def begin(self) -> None:
        usual = "simulate" if self.view.encounters else "balance"
        self.function = self.seat.of if self.seat.of in QUESTIONS else usual
        self.shown: object = None

    def load(self) -> None:
        self.question = QUESTIONS[self.function](self)

    @property
    def job(self) -> LabJob | None:
        return self.site.lab_jobs.get((self.seat.id, self.function))

    def refresh(self) -> bool:
        latest = self.job
        state = latest and (
            latest.running,
            latest.stopping,
            percent(latest.done),
            latest.seconds >= PATIENCE,
        )
        before, self.shown = self.shown, (latest, state)
        return super().refresh() or before != self.shown

    def find_out(self, filled: Filled) -> None:
        self.question.remember(filled)
        if busy := next((one for one in list(self.site.lab_jobs.values()) if one.running), None):
            title = QUESTIONS[busy.question].title
            raise IllegalError(f"the lab is busy with “{title}”; stop that, or wait for it")
        self.site.lab_jobs[self.seat.id, self.function] = self.question.begin(filled)

    def contents(self) -> h.Node:
        tabs = [
            link(
                one.title,
                self.address("lab", name),
                "small chip",
                aria_current="page" if name == self.function else None,
            )
            for name, one in QUESTIONS.items()
        ]
        return (
            h.div(".heading")[
                h.div[
                    h.h1["The lab"],
                    h.p["Each answer comes from playing the fight many times."],
                ]
            ],
            h.nav(".buttons", aria_label="Questions")[tabs],
            h.div(".bench")[
                self.form(),
                h.section(".card", aria_label="The answer", data_key="answer")[self.answer()],
            ],
        )

    def form(self) -> h.Element:
        question = self.question
        if question.needs_encounter and not question.encounters:
            return h.div(".card")[
                h.p["This needs an encounter that has been saved."],
                buttons(
                    link("Balance one", self.address("lab", "balance"), "primary"),
                    link("Make one", self.address("encounters")),
                ),
            ]
        if not (question.needs_encounter or question.heroes):
            return h.div(".card")[
                h.p["This needs a party."], buttons(link("Build a hero", self.address("party")))
            ]
        return h.form(".card.question", submitted(self.find_out))[
            h.h2[question.title],
            question.boxes(),
            question.state_of_the_party(),
            buttons(submit("Find out")),
        ]

    def answer(self) -> h.Node:
        if (job := self.job) is None:
            return empty(self.question.promise)
        if job.running and job.stopping:
            return h.p(".empty", role="status")["Stopping, and working out what there is to show…"]
        if job.running:
            slow = job.seconds >= PATIENCE
            return h.div(".inline.working", data_reveal="working")[
                h.span(".health", role="status")[meter(job.done), h.span[percent(job.done)]],
                button("Stop, and show what there is", clicked(job.stop)),
            ], slow and h.p(".hint")[self.question.hurry]
        if job.error:
            return list(map(problem, job.error.problems))
        result = job.result
        keeping = partial(self.keep_button, result) if isinstance(result, fracas.Balance) else None
        charts = sweep_charts(result) if isinstance(result, fracas.Sweep) else None
        return (
            report_fragment(report(result), keeping, charts),
            isinstance(result, fracas.Forecast) and fortunes(result),
            buttons(self.deeds(job, result)),
        )

    def keep_button(self, result: "fracas.Balance", at: int) -> h.Element:
        opening = clicked(
            self.draft,
            "editor",
            self.campaign.encounter_drafts.from_lab,
            result.line_ups[at].encounter,
        )
        return button("Use it", opening, "small", aria_label=f"Use line-up {at + 1}")

    def draft(self, section: str, begin: Any, *given: object) -> None:
        self.go(self.address(section, begin(*given)))

    def deeds(self, job: LabJob, result: object) -> h.Node:
        if isinstance(result, fracas.Forecast):
            return [
                button(
                    f"Read a {name.replace('_', ' ')}".replace("a closest", "the closest"),
                    clicked(self.replay, job, name),
                    "small",
                )
                for name in result.examples
            ]
        if isinstance(result, fracas.Sweep):
            return (
                button(
                    "CSV",
                    clicked(lambda: self.download(sweep_csv(result), "sweep", ".csv")),
                    "small",
                    picture="download",
                ),
                button(
                    "Report",
                    clicked(lambda: self.download(sweep_page(result), "sweep", ".html")),
                    "small",
                    picture="download",
                ),
            )
        if isinstance(result, fracas.Optimum) and result.changes:
            was = job.arguments["character"]
            return button(
                "Open it in the builder",
                clicked(
                    self.draft, "builder", self.campaign.hero_drafts.from_lab, was, result.character
                ),
                "small primary",
            )
        return None

    def replay(self, job: LabJob, name: str) -> None:
        given, forecast = job.arguments, job.result
        account = fracas.fight(
            given["encounter"],
            seed=forecast.seed,
            number=forecast.examples[name],
            house_rules=given["house_rules"],
        )
        lines = [
            h.p(class_=f"said depth-{one.depth} tone-{one.tone}")[one.text] for one in account.lines
        ]
        self.open(humanised(name), lambda: h.div(".log", tabindex="0")[lines])
