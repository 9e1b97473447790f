; The Windows installer, for NSIS 3. make-download.sh defines VERSION, FOLDER and OUT.
; It installs for one user, so it needs no administrator. Saved games are never touched.

Target amd64-unicode
Name "Last Marble"
OutFile "${OUT}"
InstallDir "$LOCALAPPDATA\Programs\Last Marble"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
BrandingText "Last Marble ${VERSION}"

!define PROGRAM "$INSTDIR\last-marble.exe"
!define SHORTCUT "$SMPROGRAMS\Last Marble.lnk"
!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\LastMarble"

!include MUI2.nsh
!define MUI_ICON "${FOLDER}/_internal/installer.ico"
!define MUI_UNICON "${MUI_ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${FOLDER}/_internal/installer.bmp"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; Windows' own language is chosen, or else the first.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE German
!insertmacro MUI_LANGUAGE Spanish
!insertmacro MUI_LANGUAGE French
!insertmacro MUI_LANGUAGE PortugueseBR
!insertmacro MUI_LANGUAGE Russian
!insertmacro MUI_LANGUAGE Japanese
!insertmacro MUI_LANGUAGE SimpChinese

; By name, so that nothing of the user's goes with it.
!macro RemoveProgram
    ; A running program cannot be deleted, and must not lose its libraries.
    ${Do}
        ClearErrors
        Delete "${PROGRAM}"
        Delete "$INSTDIR\last-marble-console.exe"
        ${IfNot} ${Errors}
            ${Break}
        ${EndIf}
        MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "Last Marble is running. Close it, then try again." \
            /SD IDCANCEL IDRETRY +2
        Abort
    ${Loop}
    RMDir /r "$INSTDIR\_internal"
    RMDir /r "$INSTDIR\licences"
!macroend

Section
    ${If} ${FileExists} "${PROGRAM}"
        !insertmacro RemoveProgram
    ${EndIf}
    SetOutPath "$INSTDIR"
    File /r "${FOLDER}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "${SHORTCUT}" "${PROGRAM}"
    WriteRegStr HKCU "${ENTRY}" DisplayName "Last Marble"
    WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${ENTRY}" DisplayIcon "${PROGRAM}"
    WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegDWORD HKCU "${ENTRY}" NoModify 1
    WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
SectionEnd

Section Uninstall
    !insertmacro RemoveProgram
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "${SHORTCUT}"
    DeleteRegKey HKCU "${ENTRY}"
SectionEnd
