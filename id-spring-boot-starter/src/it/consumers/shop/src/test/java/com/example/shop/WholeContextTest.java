package com.example.shop;

import org.springframework.boot.test.context.SpringBootTest;

@SpringBootTest
class WholeContextTest extends WithoutRedis {}
