"""Prints what a page receives when a poll is taken in before the output of its last run.

A script, because a process can have only one Streamlit runtime.
"""

import asyncio
import sys
import threading

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.runtime import Runtime, RuntimeConfig
from streamlit.runtime.memory_media_file_storage import MemoryMediaFileStorage
from streamlit.runtime.memory_uploaded_file_manager import MemoryUploadedFileManager

from triolearn.web import late_output


class Page:
    client_context = None

    def __init__(self):
        self.poll, self.finished = "", asyncio.Queue()

    def write_forward_msg(self, message):
        self.poll = message.auto_rerun.fragment_id or self.poll
        if text := message.delta.new_element.text.body:
            print(text)
        if message.HasField("script_finished"):
            self.finished.put_nowait(message.script_finished)


def hold_up_the_loop():
    for thread in threading.enumerate():
        if thread.name == "ScriptRunner.scriptThread":
            thread.join()


async def main(script):
    late_output.deliver()
    runtime = Runtime(
        RuntimeConfig(
            script_path=script,
            media_file_storage=MemoryMediaFileStorage("/media"),
            uploaded_file_manager=MemoryUploadedFileManager("/upload"),
        )
    )
    await runtime.start()
    session = runtime.connect_session(page := Page(), {})
    runtime.handle_backmsg(session, BackMsg(rerun_script={"query_string": "say=first"}))
    await page.finished.get()
    runtime.handle_backmsg(session, BackMsg(rerun_script={"query_string": "say=second"}))
    hold_up_the_loop()
    runtime.handle_backmsg(session, BackMsg(rerun_script={"fragment_id": page.poll, "is_auto_rerun": True}))
    hold_up_the_loop()
    for _ in range(2):
        await page.finished.get()


asyncio.run(main(sys.argv[1]))
