"""Prints what a page receives when its requests all arrive before the server can attend to any.

A script, because a process can have only one Streamlit runtime.
"""

import asyncio
import json
import sys
import threading

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.runtime import Runtime, RuntimeConfig
from streamlit.runtime.memory_media_file_storage import MemoryMediaFileStorage
from streamlit.runtime.memory_uploaded_file_manager import MemoryUploadedFileManager

from triolearn.web import run_queue

crowd = {"now": 0, "most": 0}
saved = []


def script():
    import time

    import streamlit as st

    def note(what):
        st.session_state["notes"] = [*st.session_state.get("notes", []), what]

    def onward():
        st.query_params["step"] = str(int(st.query_params.get("step", 1)) + 1)

    @st.fragment
    def question():
        st.text_input("box", key="box", on_change=lambda: saved.append(st.session_state["box"]))
        st.button("toy", on_click=note, args=("toy",))
        st.text(f"notes {len(st.session_state.get('notes', []))}")

    if "slow" in st.query_params:
        crowd["now"] += 1
        crowd["most"] = max(crowd.values())
        time.sleep(0.05)
        crowd["now"] -= 1
    st.text(f"step {st.query_params.get('step', 1)}")
    question()
    st.button("next", on_click=onward)
    st.fragment(lambda: st.text(f"poll {st.query_params.get('step', 1)}"), run_every=2)()


class Page:
    client_context = None

    def __init__(self, runtime):
        self.runtime, self.session = runtime, runtime.connect_session(self, {})
        self.widgets, self.texts, self.runs, self.hash = {}, [], 0, ""

    def write_forward_msg(self, message):
        element = message.delta.new_element
        self.hash = message.new_session.page_script_hash or self.hash
        if message.HasField("auto_rerun"):
            self.poll = message.auto_rerun.fragment_id
        for widget in element.button, element.text_input:
            self.widgets[widget.label] = widget.id, message.delta.fragment_id
        self.texts += filter(None, [element.text.body])
        self.runs += message.HasField("script_finished")

    def send(self, *states, **request):
        request |= {"widget_states": {"widgets": states}, "page_script_hash": self.hash}
        self.runtime.handle_backmsg(self.session, BackMsg(rerun_script=request))

    def tap(self, label):
        return {"id": self.widgets[label][0], "trigger_value": True}

    def typed(self, text):
        return {"id": self.widgets["box"][0], "string_value": text}

    async def heard(self):
        while asyncio.all_tasks() & run_queue.install()._tasks:
            await asyncio.sleep(0.02)
        texts, self.texts = self.texts, []
        return texts


def hold_up_the_loop():
    for thread in threading.enumerate():
        if thread.name == "ScriptRunner.scriptThread":
            thread.join()


async def main():
    run_queue.install()
    files = MemoryMediaFileStorage("/media"), MemoryUploadedFileManager("/upload")
    runtime = Runtime(RuntimeConfig(__file__, *files, script_entrypoint=script))
    await runtime.start()

    async def opened():
        (page := Page(runtime)).send()
        await page.heard()
        return page, page.widgets["box"][1]

    found = {}
    page, _ = await opened()
    page.send(page.tap("next"))
    await asyncio.sleep(0)
    hold_up_the_loop()
    for _ in range(5):
        page.send(page.tap("next"), fragment_id=page.poll, is_auto_rerun=True)
    found["polls behind a tap"] = await page.heard()

    page, question = await opened()
    page.send(page.typed("56"), page.tap("next"), fragment_id=question)
    found["typing and a tap in one request"] = [*await page.heard(), saved.pop()]

    page, question = await opened()
    for _ in range(3):
        page.send(page.tap("toy"), fragment_id=question)
    for _ in range(3):
        page.send(page.tap("next"))
    found["three taps on a toy and three on next"] = await page.heard()

    page, question = await opened()
    page.send(page.tap("toy"), fragment_id=question)
    page.send(page.typed("last words"), fragment_id=question)
    runtime.disconnect_session(page.session)
    await page.heard()
    found["a phone that is locked"] = saved

    pages = [Page(runtime) for _ in range(30)]
    for page in pages:
        page.send(query_string="slow=1")
    await page.heard()
    found["a crowd"] = [crowd["most"], *{page.runs for page in pages}]
    json.dump(found, sys.stdout)


asyncio.run(main())
