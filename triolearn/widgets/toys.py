"""A lesson's toy, as ipywidgets."""

from functools import partial
from typing import Any

import ipywidgets

from triolearn.course.answers import Reply
from triolearn.course.markup import laid_out, reply_html
from triolearn.course.toy import Button, Buttons, Control, Pick, Slider, State, Toy
from triolearn.course.work import Work
from triolearn.engine.errors import TriolearnError


class ToyWidget(ipywidgets.VBox):  # type: ignore[misc]
    """Widgets are kept and updated, never remade, so that a slider keeps the pointer and a button the focus."""

    def __init__(self, toy: Toy, work: Work) -> None:
        super().__init__()
        self._toy, self._work = toy, work
        self._kept: dict[str, Any] = {}
        self._is_drawing = False
        self._draw()

    def _draw(self) -> None:
        state, self._is_drawing = self._work.state(self._toy), True
        try:
            parts = laid_out(self._toy.parts(state))
            self.children = [
                self._card(at, part) if isinstance(part, str) else self._control(part, state)
                for at, part in enumerate(parts)
            ]
        finally:
            self._is_drawing = False

    def _move(self, name: str, change: Any) -> None:
        if self._is_drawing:
            return
        try:
            self._work.move(self._toy, name, change["new"] if isinstance(change, dict) else None)
        except TriolearnError as error:  # An error in a callback would show only in Jupyter's log.
            self.children = [*self.children, self._card(-1, reply_html(Reply("unread", str(error))))]
        else:
            self._draw()

    def _card(self, at: int, html: str) -> Any:
        card = self._widget(f"card {at}", ipywidgets.HTML)
        card.value = html
        return card

    def _control(self, control: Control, state: State) -> Any:
        if isinstance(control, Buttons):
            row = self._widget(f"row {control.name}", partial(ipywidgets.HBox, layout={"flex_flow": "row wrap"}))
            row.children = list(map(self._button, control.buttons))
            return row
        widget = self._widget(f"control {control.name}", partial(self._chooser, control))
        if isinstance(control, Pick):
            widget.options = [(label, value) for value, label in control.options.items()]
        widget.value = state[control.name]
        return widget

    def _chooser(self, control: Slider | Pick) -> Any:
        if isinstance(control, Slider):
            widget = ipywidgets.IntSlider(min=control.low, max=control.high, layout={"width": "36em"})
        else:
            widget = ipywidgets.ToggleButtons(layout={"display": "flex"}, style={"button_width": "auto"})
        widget.description = control.label
        widget.style.description_width = "7em" if len(control.label) < 13 else "initial"
        widget.observe(partial(self._move, control.name), "value")
        return widget

    def _button(self, button: Button) -> Any:
        def make() -> Any:
            made = ipywidgets.Button(layout={"width": "auto", "min_width": "3.2em"})
            made.on_click(partial(self._move, button.name))
            return made

        widget = self._widget(f"button {button.name}", make)
        widget.description, widget.button_style = button.label, "primary" if button.is_main else ""
        return widget

    def _widget(self, key: str, make: Any) -> Any:
        if key not in self._kept:
            self._kept[key] = make()
        return self._kept[key]

    def __repr__(self) -> str:
        return "<Something to move: run this cell to use it>"
