alt-also-spoke = 说话的还有：{ $names }。
alt-cheers = 大家的喝彩：{ $cheers }。

option-figure = 你在图里的形象编号。不填可以看图挑选
button-figures = 挑选形象
figures-title = 你是村里的哪一位？
figures-prompt =
    你的形象：**{ $figure }**
    -# 点一个编号，以后在本服务器就这样画你。
no-figure = 形象的编号是 1 到 { $count }。
figure-none = 随机分配
figure-1 = 齐耳短发，红衣服
figure-2 = 短发，蓝衣服
figure-3 = 双丸子头，糖葫芦
figure-4 = 偏分头，橙衣服
figure-5 = 棕色麻花辫
figure-6 = 草帽，小胡子
figure-7 = 卷发，黄衣服
figure-8 = 鸭舌帽，眼镜
figure-9 = 盘发，紫衣服
figure-10 = 棉帽
figure-11 = 头巾
figure-12 = 短发，红衣服
figure-13 = 金色麻花辫
figure-14 = 偏分头，眼镜
figure-15 = 齐耳短发，眼镜
figure-16 = 红头发，小胡子
figure-17 = 双丸子头，玫红衣服
figure-18 = 草帽，蒲扇
figure-19 = 灰白盘发，眼镜
figure-20 = 光头，花白胡子
figure-21 = 白色卷发
figure-22 = 鸭舌帽，白胡子
figure-23 = 紫头发
figure-24 = 光头，眼镜

ui-cheer = 喝彩
ui-spoiler = 剧透内容，点一下查看
