package com.example.jpa.jakarta;

import org.springframework.boot.test.context.SpringBootTest;

@SpringBootTest
class WholeContextTest extends EntityKeys {}
