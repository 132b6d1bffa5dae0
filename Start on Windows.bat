@echo off
rem Double-click to start triolearn, so that phones on the same Wi-Fi can join.
rem Keep this file ASCII, and paths out of bracketed blocks: a folder may be called "triolearn (1)".
setlocal DisableDelayedExpansion
title triolearn
if not exist "%~dp0start.py" goto alone

rem Each candidate is run, because the python.exe that comes with Windows only advertises the Store.
set "FOUND="
for %%P in (py.exe python.exe python3.exe) do if not defined FOUND set "CANDIDATE=%%P" & call :try
for /d %%D in ("%LOCALAPPDATA%\Programs\Python\Python3*" "%ProgramFiles%\Python3*" "%USERPROFILE%\*conda3") do if not defined FOUND set "CANDIDATE=%%~D\python.exe" & call :try
if not defined FOUND goto no_python

"%FOUND%" "%~dp0start.py" --double-clicked --lan %*
goto finish

:try
"%CANDIDATE%" -c "import sys; sys.exit(sys.version_info < (3, 11))" <nul >nul 2>nul
if "%errorlevel%"=="0" set "FOUND=%CANDIDATE%"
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
