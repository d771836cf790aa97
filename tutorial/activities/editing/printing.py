"""This activity lets a teacher choose a sheet to print, and see it first."""

from dataclasses import replace

from cangkul import Rules
from tutorial.actions import forms
from tutorial.actions.activity import require, whole_number
from tutorial.actions.audience import Audience
from tutorial.course.in_use import course
from tutorial.lessons.file import LessonData, from_own_data
from tutorial.lessons.lesson import Lesson
from tutorial.paper import plans, sheets
from tutorial.paper.parts import document
from tutorial.paper.worksheet import AS_WRITTEN, lesson_sheet, questions_in, worksheet
from tutorial.screen import blocks
from tutorial.screen.protocol import PaperBlock
from tutorial.screen.screen import Control, Screen
from tutorial.words.language import _, translated

# These lesson plans have no settings.
FIXED_PLANS = {"phones": plans.with_phones, "chance": plans.for_chance, "bots": plans.for_bots}
SHEETS = ("rules", "example", "worksheet", "scores", "plan", *FIXED_PLANS)
WHOLE_GAME = ""  # This stands in for a lesson's id, when a worksheet is about the whole game.
USUAL_CLASS, MOST_LEARNERS = 30, 60  # These are numbers of pupils.
MOST_SEED_CHARACTERS = 20  # A seed must be short enough to go in a sheet's title.


class Printing(forms.Form):
    """This activity is the page “On paper”, where a teacher chooses a sheet and prints it."""

    def __init__(self, lesson: LessonData | None = None) -> None:
        """Open on the worksheet of `lesson` if one is given, or else on the rule card."""
        given: list[Lesson] = [from_own_data(lesson)] if lesson else []
        on_the_map = [
            replace(listed, title=listed.title or page.title)
            for page in course().pages
            for listed in page.lessons
        ]
        self.lessons = {
            candidate.id: candidate for candidate in given or on_the_map if questions_in(candidate)
        }
        # The worksheet's questions come from the lesson with this id.
        self.source = given[0].id if given else WHOLE_GAME
        self.sheet = "worksheet" if given else SHEETS[0]
        self.rules, self.seed, self.learners = Rules.of(), AS_WRITTEN, USUAL_CLASS

    def actions(self) -> list[str]:
        return [
            f"set sheet {self.sheet}",
            *forms.rule_actions(self.rules, Rules.of()),
            f"set seed {self.seed}",
            f"set learners {self.learners}",
            f"set source {self.source}",
        ]

    def on_set(self, rest: str) -> None:
        """Change a field of the form. `rest` is the field's name and then its value."""
        field, _space, value = rest.partition(" ")
        if field in forms.RULE_FIELDS:
            self.rules = forms.changed_rules(self.rules, field, value)
        elif field == "seed":
            self.seed = forms.seed(value)[:MOST_SEED_CHARACTERS]
        elif field == "learners":
            self.learners = whole_number(value, MOST_LEARNERS, least=2)
        elif field == "source":
            require(value == WHOLE_GAME or value in self.lessons)
            self.source = value
        else:
            require(field == "sheet" and value in SHEETS)
            self.sheet = value

    def screen(self, audience: Audience) -> Screen:
        names = (
            _("Rule card"),
            _("The worked example"),
            _("Worksheet"),
            _("Score sheet"),
            _("Lesson plan"),
            _("Lesson plan with phones"),
            _("Lesson plan: Chance"),
            _("Lesson plan: Write a bot"),
        )
        titles = dict(zip(SHEETS, names, strict=True))
        if course().title:  # Only a teacher's course has a title, and the plans are for the built-in lessons.
            titles = {
                key: name
                for key, name in titles.items()
                if key not in ("plan", *FIXED_PLANS) or key == self.sheet
            }
        fields = [blocks.select("sheet", _("Sheet"), self.sheet, titles)]
        if self.sheet == "example":
            pages = sheets.example_strip()
        elif self.sheet in FIXED_PLANS:
            pages = FIXED_PLANS[self.sheet]()
        elif self.sheet == "plan":
            pages = plans.with_cards(self.learners)
            fields.append(
                forms.count_field("learners", _("Pupils in the class"), self.learners, 2, MOST_LEARNERS)
            )
        elif self.sheet == "worksheet":
            sources = {key: translated(lesson.title) for key, lesson in self.lessons.items()}
            sources = {WHOLE_GAME: _("The whole game")} | sources
            fields.append(blocks.select("source", _("Questions from"), self.source, sources))
            if self.source == WHOLE_GAME:
                pages = worksheet(self.rules, self.seed)
                fields += forms.rule_fields(self.rules)
            else:
                pages = lesson_sheet(self.lessons[self.source], self.seed)
            fields.append(blocks.field("seed", _("Seed"), self.seed))
        else:
            pages = (sheets.rule_card if self.sheet == "rules" else sheets.score_sheet)(self.rules)
            fields += forms.rule_fields(self.rules)
        html = document(titles[self.sheet], pages)
        save = Control(
            "download", _("Save as a file"), effect="download", file=(f"cangkul-{self.sheet}.html", html)
        )
        screen = Screen(
            _("On paper"),
            above=[
                blocks.fields(*fields),
                blocks.buttons(Control("print", _("Print"), primary=True, effect="print"), save),
            ],
            below=[PaperBlock(kind="paper", label=titles[self.sheet], html=html)],
            fills_phone=False,
        )
        if self.remark:
            screen.above.insert(0, blocks.text("bad", self.remark))
        return screen
