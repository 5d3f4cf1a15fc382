package com.example.shop;

import com.baomidou.mybatisplus.test.autoconfigure.MybatisPlusTest;

@MybatisPlusTest
class MapperSliceTest extends WithoutRedis {}
