alt-also-spoke = 說話的還有：{ $names }。
alt-cheers = 大家的加油：{ $cheers }。

option-figure = 你在圖裡的造型編號。不填就可以看圖挑選
button-figures = 挑選造型
figures-title = 你是村裡的哪一位？
figures-prompt =
    你的造型：**{ $figure }**
    -# 點一個編號，之後在這個伺服器就會這樣畫你。
no-figure = 造型的編號是 1 到 { $count }。
figure-none = 隨機安排
figure-1 = 妹妹頭，紅衣服
figure-2 = 短髮，藍衣服
figure-3 = 雙包包頭，糖葫蘆
figure-4 = 旁分，橘衣服
figure-5 = 棕色辮子
figure-6 = 草帽，八字鬍
figure-7 = 捲髮，黃衣服
figure-8 = 鴨舌帽，眼鏡
figure-9 = 包頭，紫衣服
figure-10 = 毛帽
figure-11 = 頭巾
figure-12 = 短髮，紅衣服
figure-13 = 金色辮子
figure-14 = 旁分，眼鏡
figure-15 = 妹妹頭，眼鏡
figure-16 = 紅頭髮，八字鬍
figure-17 = 雙包包頭，桃紅衣服
figure-18 = 草帽，扇子
figure-19 = 灰白包頭，眼鏡
figure-20 = 光頭，灰白鬍子
figure-21 = 白色捲髮
figure-22 = 鴨舌帽，白鬍子
figure-23 = 紫頭髮
figure-24 = 光頭，眼鏡

ui-cheer = 加油
ui-spoiler = 有雷，點一下才會顯示
