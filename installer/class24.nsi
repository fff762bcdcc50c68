; Installs for one user. The data is elsewhere, in %LOCALAPPDATA%\class24, and nothing here touches it.
Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
Name "Class24"
OutFile "${OUT}"
InstallDir "$LOCALAPPDATA\Programs\Class24"
BrandingText "Class24 ${VERSION}"

!define LISTED "Software\Microsoft\Windows\CurrentVersion\Uninstall\Class24"
; -I keeps any other Python on the laptop out of ours.
!define PYTHON "$INSTDIR\python\pythonw.exe"
!define OPEN "-I -m class24 open --engine gevent"

!include MUI2.nsh
!define MUI_ICON "${FILES}/Class24.ico"
!define MUI_UNICON "${FILES}/Class24.ico"
!define MUI_FINISHPAGE_TEXT "$(FINISHED)"
!define MUI_FINISHPAGE_TEXT_LARGE
!define MUI_FINISHPAGE_RUN "${PYTHON}"
!define MUI_FINISHPAGE_RUN_PARAMETERS "${OPEN}"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(DATA_STAYS)"
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese
!insertmacro MUI_LANGUAGE TradChinese

LangString FINISHED ${LANG_ENGLISH} "The Class24 icon is on your desktop and in the Start menu.$\n$\nIf Windows asks whether Python may use the network, choose Allow. The pupils’ tablets need that to join."
LangString FINISHED ${LANG_SIMPCHINESE} "Class24 的图标已放在桌面和“开始”菜单里。$\n$\n如果 Windows 询问是否允许 Python 使用网络，请选择“允许”，学生的平板才能加入。"
LangString FINISHED ${LANG_TRADCHINESE} "Class24 的圖示已放在桌面和「開始」功能表裡。$\n$\n如果 Windows 詢問是否允許 Python 使用網路，請選擇「允許」，學生的平板才能加入。"
LangString DATA_STAYS ${LANG_ENGLISH} "Class24 will be removed. Your classes and games are kept, and will be there if you install it again."
LangString DATA_STAYS ${LANG_SIMPCHINESE} "即将卸载 Class24。班级和游戏记录会保留，重新安装后仍然可用。"
LangString DATA_STAYS ${LANG_TRADCHINESE} "即將解除安裝 Class24。班級和遊戲紀錄會保留，重新安裝後仍然可用。"
LangString IN_USE ${LANG_ENGLISH} "Class24 is still running. Quit it, or restart the computer, and try again."
LangString IN_USE ${LANG_SIMPCHINESE} "Class24 仍在运行。请退出它，或重新启动电脑，然后再试一次。"
LangString IN_USE ${LANG_TRADCHINESE} "Class24 仍在執行。請結束它，或重新啟動電腦，然後再試一次。"

; Windows will not open a running program for writing, which shows when the last copy has gone.
!macro RemoveOldPython
  ${If} ${FileExists} "${PYTHON}"
    ExecWait '"${PYTHON}" -I -m class24 stop'
    ${For} $1 1 50
      ClearErrors
      FileOpen $0 "${PYTHON}" a
      ${IfNot} ${Errors}
        FileClose $0
        ${Break}
      ${ElseIf} $1 = 50
        MessageBox MB_ICONSTOP "$(IN_USE)" /SD IDOK
        Abort
      ${EndIf}
      Sleep 200
    ${Next}
    RMDir /r "$INSTDIR\python"
    RMDir /r "$INSTDIR\licences"
  ${EndIf}
!macroend

Section
  !insertmacro RemoveOldPython
  SetOutPath "$INSTDIR"
  File /r "${FILES}/*"
  WriteUninstaller "$INSTDIR\Uninstall.exe"
  CreateDirectory "$SMPROGRAMS"
  CreateShortcut "$SMPROGRAMS\Class24.lnk" "${PYTHON}" "${OPEN}" "$INSTDIR\Class24.ico"
  CreateShortcut "$DESKTOP\Class24.lnk" "${PYTHON}" "${OPEN}" "$INSTDIR\Class24.ico"
  WriteRegStr HKCU "${LISTED}" DisplayName "Class24"
  WriteRegStr HKCU "${LISTED}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${LISTED}" DisplayIcon "$INSTDIR\Class24.ico"
  WriteRegStr HKCU "${LISTED}" UninstallString '"$INSTDIR\Uninstall.exe"'
  WriteRegStr HKCU "${LISTED}" QuietUninstallString '"$INSTDIR\Uninstall.exe" /S'
  WriteRegDWORD HKCU "${LISTED}" NoModify 1
  WriteRegDWORD HKCU "${LISTED}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro RemoveOldPython
  Delete "$SMPROGRAMS\Class24.lnk"
  Delete "$DESKTOP\Class24.lnk"
  Delete "$INSTDIR\Class24.ico"
  Delete "$INSTDIR\Uninstall.exe"
  RMDir "$INSTDIR"
  DeleteRegKey HKCU "${LISTED}"
SectionEnd
