"""The Chinese guide in Traditional characters, with the words that the Traditional pages use."""

import re
from functools import cache

from ...locales import catalogue

_FROM_A_GAP = re.compile(r"[：: ]*\{.*")
# Where Taiwan has another word, or the converter picks the wrong character. The longest match wins.
_WORDS = {
    "二维码": "QR 碼", "专用网络": "私人網路", "公用网络": "公用網路", "网络": "網路", "打印": "列印",
    "导出": "匯出", "导入": "匯入", "菜单": "選單", "设置": "設定", "链接": "連結", "账号": "帳號",
    "屏幕": "螢幕", "投影仪": "投影機", "文件夹": "資料夾", "文件": "檔案", "服务器": "伺服器",
    "登录": "登入", "创建": "建立", "刷新": "重新整理", "粘贴": "貼上", "程序": "程式", "设备": "裝置",
    "空格键": "空白鍵", "图标": "圖示", "运行": "執行", "端口": "連接埠", "翻页笔": "簡報筆",
    "标签页": "分頁", "窗口": "視窗", "默认": "預設", "移动数据": "行動數據", "保存": "儲存",
    "终端": "終端機", "连接": "連線", "访问": "存取", "台": "台", "里": "裡", "准备": "準備", "批准": "批准",
    "“": "「", "”": "」", "数据": "資料", "信息": "資訊", "安全中心": "安全性", "命令": "指令",
    "面": "面", "脏": "髒", "练习纸": "學習單", "览": "覽", "水平": "程度", "黑屏": "關閉螢幕",
    "锁屏": "鎖定螢幕", "笔记本电脑": "筆記型電腦", "网线": "網路線", "和": "和", "后": "後", "了": "了",
    "复制": "複製", "半决赛": "準決賽", "撤销": "復原", "记录": "紀錄", "恢复": "還原", "添加": "新增",
    "布置": "指派", "合用": "共用", "所有者": "擁有者", "地址": "位址", "文本": "文字", "一列": "一欄",
    "的行": "的列",
}  # fmt: skip
_WORD = re.compile(f"({'|'.join(sorted(_WORDS, key=len, reverse=True))})")


@cache
def _buttons(english_guide: str) -> dict[str, str]:
    """Two buttons may share a name in Simplified alone. The one that the English guide names wins."""
    simplified, traditional = catalogue("zh-Hans"), catalogue("zh-Hant")
    in_both = sorted(simplified.keys() & traditional.keys())
    in_both.sort(key=lambda english: (f"**{english}**" in english_guide, "{" not in english))
    return {_FROM_A_GAP.sub("", simplified[e][0]): _FROM_A_GAP.sub("", traditional[e][0]) for e in in_both}


def _prose(text: str) -> str:
    from chinese_converter import to_traditional  # It reads its tables when imported.

    converted = "".join(_WORDS.get(part) or to_traditional(part) for part in _WORD.split(text))
    return re.sub(r"(?<=\w)QR", " QR", converted)


def in_traditional(markdown: str, english_guide: str) -> str:
    """What is bold is a button's name, and is given as the pages give it."""
    buttons = _buttons(english_guide)
    parts = markdown.split("**")
    return "**".join(
        buttons[part] if index % 2 and part in buttons else _prose(part) for index, part in enumerate(parts)
    )
