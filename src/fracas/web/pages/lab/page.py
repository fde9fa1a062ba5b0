"""A question on one side, and its answer on the other. The work goes on if the page is closed."""

from functools import partial
from typing import Any

import htpy as h

import fracas
from fracas.kit.problems import IllegalError
from fracas.printing.reports.hypertext import fortunes, report_fragment, sweep_charts, sweep_page
from fracas.printing.reports.spreadsheet import sweep_csv
from fracas.printing.reports.wording import report
from fracas.table.campaign import amend
from fracas.table.desk import building, staging
from fracas.web.experiments import Experiment
from fracas.web.live.events import Filled, clicked, submitted
from fracas.web.pages.campaign import CampaignPage
from fracas.web.pages.lab.questions import QUESTIONS
from fracas.web.parts.widgets import (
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
    def experiment(self) -> Experiment | None:
        return self.site.experiments.get((self.seat.id, self.function))

    def refresh(self) -> bool:
        latest = self.experiment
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
        if busy := next((one for one in list(self.site.experiments.values()) if one.running), None):
            title = QUESTIONS[busy.question].title
            raise IllegalError(f"the lab is busy with “{title}”; stop that, or wait for it")
        self.site.experiments[self.seat.id, self.function] = self.question.begin(filled)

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
        if (experiment := self.experiment) is None:
            return empty(self.question.promise)
        if experiment.running and experiment.stopping:
            return h.p(".empty", role="status")["Stopping, and working out what there is to show…"]
        if experiment.running:
            slow = experiment.seconds >= PATIENCE
            return h.div(".inline.working", data_reveal="working")[
                h.span(".health", role="status")[
                    meter(experiment.done), h.span[percent(experiment.done)]
                ],
                button("Stop, and show what there is", clicked(experiment.stop)),
            ], slow and h.p(".hint")[self.question.hurry]
        if experiment.error:
            return list(map(problem, experiment.error.problems))
        result = experiment.result
        keeping = partial(self.keep_button, result) if isinstance(result, fracas.Balance) else None
        charts = sweep_charts(result) if isinstance(result, fracas.Sweep) else None
        return (
            report_fragment(report(result), keeping, charts),
            isinstance(result, fracas.Forecast) and fortunes(result),
            buttons(self.deeds(experiment, result)),
        )

    def keep_button(self, result: "fracas.Balance", at: int) -> h.Element:
        opening = clicked(self.draft, "editor", staging.from_the_lab, result.line_ups[at].encounter)
        return button("Use it", opening, "small", aria_label=f"Use line-up {at + 1}")

    def draft(self, section: str, begin: Any, *given: object) -> None:
        self.go(self.address(section, amend(self.campaign, begin, *given)))

    def deeds(self, experiment: Experiment, result: object) -> h.Node:
        if isinstance(result, fracas.Forecast):
            return [
                button(
                    f"Read a {name.replace('_', ' ')}".replace("a closest", "the closest"),
                    clicked(self.replay, experiment, name),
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
            was = experiment.arguments["character"]
            return button(
                "Open it in the builder",
                clicked(self.draft, "builder", building.from_the_lab, was, result.character),
                "small primary",
            )
        return None

    def replay(self, experiment: Experiment, name: str) -> None:
        given, forecast = experiment.arguments, experiment.result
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
