"""Two made-up classes of 36, each with some very long names."""

_ENGLISH = """Amara, Ben, Chloé, Dev, Elif, Finn, Grace, Hugo, Imani, Jonas, Kai, Leila, Mateo, Nora, Oscar,
Priya, Quinn, Rosa, Sami, Tess, Umar, Vera, Wen, Zoë, Maximiliana Featherstonehaugh,
Oluwadamilare Adebayo-Williams, Anna-Sophia, Bartholomew, Christopher O’Neill, Daisy, Ethan, Fatima, Gus,
Hana, Isaac, Jade"""
_CHINESE = """王小明, 李思雨, 张子涵, 刘浩然, 陈欣怡, 杨宇轩, 黄诗琪, 赵一诺, 周俊杰, 吴梓萱, 徐天佑, 孙可馨,
马文博, 朱雨桐, 胡晨曦, 郭嘉怡, 何睿, 林悦, 高峰, 罗佳, 郑凯, 梁静, 谢安, 宋阳, 欧阳晓月,
阿依古丽·买买提艾力, 司马明哲, 唐果, 韩雪, 冯远, 邓一凡, 曹乐, 彭程, 曾琪, 萧然, 田甜"""

CLASSES = {
    language: [name.strip() for name in names.split(",")]
    for language, names in (("en", _ENGLISH), ("zh-Hans", _CHINESE))
}
