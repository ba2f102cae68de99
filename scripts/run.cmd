@echo off
rem Sets up .venv when needed, then runs `knightschool ARGS`.
rem It chooses a Python as find-python.sh does. Judging on Windows needs 3.12 or newer.
setlocal
set "check=import sys; sys.exit(sys.hexversion < 0x030C0000)"
set "fetched_python=3.14"
set "fetched_uv=0.13.15"
set found=
if not defined PYTHON goto search
call :consider "%PYTHON%"
if defined found goto run
echo PYTHON does not name Python 3.12 or newer, which Knight School needs on Windows. 1>&2
exit /b 2

:search
call :consider "%~dp0..\.venv\Scripts\python.exe"
for %%v in (3.14 3.15 3.13 3.12 3) do call :consider py -%%v
call :consider python
if defined found goto run

echo Found no Python 3.12 or newer. Getting Python %fetched_python% through uv ... 1>&2
set "UV_UNMANAGED_INSTALL=%TEMP%\knightschool-uv"
set "PATH=%PATH%;%UV_UNMANAGED_INSTALL%"
where /q uv || powershell -NoProfile -ExecutionPolicy Bypass -Command "irm https://astral.sh/uv/%fetched_uv%/install.ps1 | iex" 1>&2
uv python install --no-bin --no-registry %fetched_python% 1>&2
for /f "delims=" %%p in ('uv python find --system --no-project %fetched_python%') do call :consider "%%p"
if defined found goto run
echo That failed, and needs the network. Try again, or install Python %fetched_python% from 1>&2
echo python.org, or name yours: set PYTHON=C:\path\to\python.exe 1>&2
exit /b 2

:run
%found% -E "%~dp0bootstrap.py" run %*
exit /b %errorlevel%

:consider
if not defined found %* -ES -c "%check%" >nul 2>&1 && set found=%*
exit /b 0
