"""The lab's page: a form on one side and its answer on the other."""

from collections.abc import Callable
from functools import partial

import htpy as h

import fracas
from fracas.common.errors import IllegalError
from fracas.lab.sensitivity.results import SensitivityRow
from fracas.render.reports.audit_html import audit_fragment, audit_page
from fracas.render.reports.csv import sweep_csv
from fracas.render.reports.html import combatant_table, report_fragment, sweep_charts, sweep_page
from fracas.render.reports.sensitivity_html import sensitivity_fragment, sensitivity_page
from fracas.render.reports.summaries import report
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
from fracas.web.live.handlers import FormValues, clicked, submitted
from fracas.web.pages.campaign_base import GamePage
from fracas.web.pages.lab.forms import FORMS
from fracas.web.pages.tables_panel import cell_subject

SLOW_SECONDS = 15  # seconds, after which the page says how to be answered sooner


class LabPage(GamePage):
    """Runs one job at a time for the whole server. A job goes on if the page is closed."""

    for_players, look = False, "lab"

    def set_up(self) -> None:
        usual = "simulate" if self.view.encounters else "balance"
        function, _, encounter = self.context.subject.partition("/")
        self.function = function if function in FORMS else usual
        if encounter in self.view.encounters:
            self.last_values()["encounter"] = encounter
        self.last_progress: object = None

    def last_values(self) -> FormValues:
        return self.server.lab_forms.setdefault((self.context.campaign_id, self.function), {})

    def load(self) -> None:
        self.form = FORMS[self.function](self.campaign, self.view, self.game, self.last_values())

    @property
    def job(self) -> LabJob | None:
        """The latest job of this campaign and this form, if there is one."""
        return self.server.lab_jobs.get((self.context.campaign_id, self.function))

    def refresh(self) -> bool:
        latest = self.job
        state = latest and (
            latest.running,
            latest.stopping,
            percent(latest.done),
            latest.seconds >= SLOW_SECONDS,
        )
        before, self.last_progress = self.last_progress, (latest, state)
        return super().refresh() or before != self.last_progress

    def start_job(self, filled: FormValues) -> None:
        """Start the job for the submitted form, unless another is running."""
        self.form.remember(filled)
        if busy := next((one for one in list(self.server.lab_jobs.values()) if one.running), None):
            title = FORMS[busy.function_name].title
            raise IllegalError(f"the lab is busy with “{title}”; stop that, or wait for it")
        self.server.lab_jobs[self.context.campaign_id, self.function] = self.form.start(filled)

    def contents(self) -> h.Node:
        tabs = [
            link(
                one.title,
                self.address("lab", name),
                "small chip",
                aria_current="page" if name == self.function else None,
            )
            for name, one in FORMS.items()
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
                self.form_card(),
                h.section(".card", aria_label="The answer", data_key="answer")[self.answer()],
            ],
        )

    def form_card(self) -> h.Element:
        """Render the form, or what the campaign needs before it can be used."""
        form = self.form
        if form.needs_encounter and not form.encounters:
            return h.div(".card")[
                h.p["This needs an encounter that has been saved."],
                buttons(
                    link("Balance one", self.address("lab", "balance"), "primary"),
                    link("Make one", self.address("encounters")),
                ),
            ]
        if form.needs_party and not (form.needs_encounter or form.heroes):
            return h.div(".card")[
                h.p["This needs a party."], buttons(link("Build a hero", self.address("party")))
            ]
        return h.form(".card.lab-form", submitted(self.start_job))[
            h.h2[form.title],
            form.boxes(),
            form.state_of_the_party(),
            buttons(submit("Find out")),
        ]

    def answer(self) -> h.Node:
        """Render the job's progress, its error, or its result."""
        if (job := self.job) is None:
            return empty(self.form.description)
        if job.running and job.stopping:
            return h.p(".empty", role="status")["Stopping, and working out the results so far…"]
        if job.running:
            slow = job.seconds >= SLOW_SECONDS
            return h.div(".inline.working", data_reveal="working")[
                h.span(".health", role="status")[
                    meter(job.done), h.span[f"{percent(job.done)} done"]
                ],
                button("Stop and show results", clicked(job.stop)),
            ], slow and h.p(".hint")[self.form.hint_when_slow]
        if job.error:
            return list(map(problem, job.error.problems))
        result = job.result
        if isinstance(result, fracas.Sensitivity):
            save = clicked(lambda: self.download(sensitivity_page(result), "sensitivity", ".html"))
            return (
                sensitivity_fragment(result, self.cell_link),
                buttons(button("Report", save, "small", picture="download")),
            )
        if isinstance(result, fracas.Audit):
            download = clicked(lambda: self.download(audit_page(result), "audit", ".html"))
            return (
                buttons(button("Report", download, "small", picture="download")),
                audit_fragment(result),
            )
        row_button = (
            partial(self.use_button, result) if isinstance(result, fracas.Balance) else None
        )
        charts = sweep_charts(result) if isinstance(result, fracas.Sweep) else None
        return (
            report_fragment(report(result), row_button, charts),
            isinstance(result, fracas.Forecast) and combatant_table(result, self.view.play),
            buttons(self.result_buttons(job, result)),
        )

    def cell_link(self, row: SensitivityRow) -> h.Element:
        """Render the link to the cell of the rules in which a stand-in's real value is typed."""
        address = self.address("rules", cell_subject(row.table, row.row, row.cell))
        return h.a(href=address, aria_label=f"Change {row.name}")["Change"]

    def use_button(self, result: "fracas.Balance", at: int) -> h.Element:
        """Render the button that opens one of a balance's line-ups in the editor."""
        open_editor = clicked(
            self.open_draft,
            "editor",
            self.campaign.encounter_drafts.from_lab,
            result.line_ups[at].encounter,
        )
        return button("Use it", open_editor, "small", aria_label=f"Use line-up {at + 1}")

    def open_draft(self, section: str, begin: Callable[..., str], *given: object) -> None:
        """Start a draft by calling `begin`, and open it in the builder or the editor."""
        self.go(self.address(section, begin(*given)))

    def result_buttons(self, job: LabJob, result: object) -> h.Node:
        """Render the buttons for what can be done with a result."""
        if isinstance(result, fracas.Forecast):
            return [
                button(
                    f"Read a {name.replace('_', ' ')}".replace("a closest", "the closest"),
                    clicked(self.replay, job, name),
                    "small",
                )
                for name in result.examples
            ], bool(result.play) and h.p(".hint")["In these, everyone is on their own tactic."]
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
                    self.open_draft,
                    "builder",
                    self.campaign.hero_drafts.from_lab,
                    was,
                    result.character,
                ),
                "small primary",
            )
        return None

    def replay(self, job: LabJob, name: str) -> None:
        """Show the log of one of a forecast's example fights."""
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
