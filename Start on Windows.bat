@echo off
rem Double-click to start triolearn, so that phones on the same Wi-Fi can join.
rem Keep this file ASCII, and paths out of bracketed blocks: a folder may be called "triolearn (1)".
setlocal DisableDelayedExpansion
title triolearn
if not exist "%~dp0start.py" goto alone

rem Each candidate is run, because the python.exe that comes with Windows only advertises the Store.
set "FOUND="
call :try py.exe
call :try python.exe
for /l %%V in (320,-1,311) do call :try "%LOCALAPPDATA%\Programs\Python\Python%%V\python.exe"
for /l %%V in (320,-1,311) do call :try "%ProgramFiles%\Python%%V\python.exe"
if not defined FOUND goto no_python

"%FOUND%" "%~dp0start.py" --double-clicked --lan %*
goto finish

:try
if defined FOUND goto :eof
"%~1" -c "import sys; sys.exit(1 if sys.version_info < (3, 11) else 42)" <nul >nul 2>nul
if "%errorlevel%"=="42" set "FOUND=%~1"
goto :eof

:alone
echo This file needs the rest of the triolearn folder beside it.
echo If you opened it inside a ZIP file, right-click the ZIP and choose "Extract All".
echo Then double-click this file in the new folder.
goto finish

:no_python
echo triolearn needs Python 3.11 or later, which is free, and it is not on this computer.
echo Install it from https://www.python.org/downloads/ and then double-click this file again.

:finish
echo.
pause
