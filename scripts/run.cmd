@echo off
rem Sets up .venv when needed, then runs `knightschool ARGS`.
setlocal
set "check=import sys; sys.exit(sys.hexversion < 0x030C0000)"
set found=
if defined PYTHON set found="%PYTHON%"
if not defined found "%~dp0..\.venv\Scripts\python.exe" -ES -c "%check%" >nul 2>&1 && set found="%~dp0..\.venv\Scripts\python.exe"
if not defined found py -3 -ES -c "%check%" >nul 2>&1 && set "found=py -3"
if not defined found set "found=python"
%found% -ES -c "%check%" >nul 2>&1 || (
    echo On Windows, Knight School needs Python 3.12 or newer, and found none. 1>&2
    echo Install one from python.org, or name yours: set PYTHON=C:\path\to\python.exe 1>&2
    exit /b 2
)
%found% -E "%~dp0bootstrap.py" run %*
exit /b %errorlevel%
