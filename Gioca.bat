@echo off
rem Windows: installs what is missing, then starts a game. Arguments go to "gm welcome".
rem Only ASCII here, since cmd reads this file in the console's own code page.
setlocal
title Su una Scala da 1 a T-Rex
if not exist "%~dp0pyproject.toml" goto zipped
set "PYTHON=%~dp0.venv\Scripts\python.exe"
set "STAMP=%~dp0.venv\launcher.toml"
set "PATH=%PATH%;%~dp0.uv"
rem uv would make hard links to its cache, which a OneDrive folder refuses.
set "UV_LINK_MODE=copy"
rem Before 3.13, Python misreads the installed link to a folder with an accent in its name.
set "PYTHONPATH=%~dp0."

rem A new release is installed again.
if not exist "%STAMP%" goto install
"%PYTHON%" -I -c "import filecmp, sys; sys.exit(not filecmp.cmp(*sys.argv[1:], False))" "%STAMP%" "%~dp0pyproject.toml" 2>nul
if "%ERRORLEVEL%"=="0" goto play

:install
uv --version >nul 2>nul
if "%ERRORLEVEL%"=="0" goto python
echo Scarico uv, il programma che installa il resto: circa 20 MB.
set "UV_UNMANAGED_INSTALL=%~dp0.uv"
powershell -NoProfile -ExecutionPolicy Bypass -Command "irm https://astral.sh/uv/install.ps1 | iex" >nul
if not exist "%~dp0.uv\uv.exe" goto failed

:python
"%PYTHON%" -c "pass" >nul 2>nul
if "%ERRORLEVEL%"=="0" goto libraries
echo Preparo Python. Se manca, lo scarico: circa 30 MB.
rem Some libraries have no ARM build for Windows, which runs the x86-64 ones.
uv venv -q --clear --python "cpython->=3.11,<3.14-windows-x86_64" "%~dp0.venv"
if not "%ERRORLEVEL%"=="0" goto failed

:libraries
echo Scarico le librerie del gioco: circa 110 MB. Serve solo la prima volta.
pushd "%~dp0"
uv pip install -q --python "%PYTHON%" -e ".[piper]"
if not "%ERRORLEVEL%"=="0" goto failed
popd
copy /y "%~dp0pyproject.toml" "%STAMP%" >nul

:play
"%PYTHON%" -P -m gm welcome %*
if "%ERRORLEVEL%"=="0" exit /b 0
goto wait

:zipped
echo Prima estrai tutta la cartella: clic destro sul file zip, "Estrai tutto". Poi apri Gioca da dentro la cartella.
goto wait

:failed
echo Non riesco a installare il gioco. Controlla la rete e lo spazio sul disco, e riprova.

:wait
pause
exit /b 1
