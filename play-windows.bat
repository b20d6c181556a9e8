@echo off
rem Double-click this on Windows to play.
setlocal

rem Each is tried by running it, since "python" may be only a link to the Microsoft Store.
for %%P in ("py -3" "python" "python3") do (
    %%~P -c "import sys; sys.exit(sys.version_info < (3, 11))" >nul 2>nul && (
        set "python=%%~P"
        goto found
    )
)
echo Tontuna Dungeon needs Python 3.11 or newer. Get it from https://www.python.org/downloads/
pause
exit /b 2

:found
%python% "%~dp0play.py" %*
set "status=%errorlevel%"
if not "%status%"=="0" pause
exit /b %status%
